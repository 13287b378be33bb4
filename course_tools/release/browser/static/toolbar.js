// The bar above the notebook. Its texts are translated in toolbar.html.
export const getElement = (name) => document.getElementById(`course-${name}`);

/** In the element `name`, show only the message whose data-state is `state`, if there is one. */
export function showMessage(name, state, detail = "") {
  for (const message of getElement(name).querySelectorAll("[data-state]")) {
    message.hidden = message.dataset.state !== state;
    for (const slot of message.querySelectorAll("samp")) slot.textContent = detail;
  }
}

// Jupyter lays out its panels only when the window is resized.
new ResizeObserver(([{ target }]) => {
  document.body.style.setProperty("--course-toolbar-height", `${target.offsetHeight}px`);
  dispatchEvent(new Event("resize"));
}).observe(getElement("toolbar"));

for (const button of document.querySelectorAll(".course-reload")) {
  button.onclick = () => location.reload();
}
