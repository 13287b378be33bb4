// Quiz options and folded answers are <details> in a Markdown cell. Left alone, JupyterLab takes a
// double-click on one as a request to edit the cell, and Enter too if the cell has the focus.
const FOLD = ".jp-MarkdownCell .jp-RenderedMarkdown details";
const FOLD_CONTAINER = ".jp-MarkdownCell.jp-mod-rendered, .jp-MarkdownCell .jp-RenderedMarkdown";

export function guardFolds() {
  const listen = (type, listener) => window.addEventListener(type, listener, true);
  let clicked;

  // The first click moves what lies below it, so the second may land on anything.
  listen("mousedown", (event) => {
    if (event.detail === 1) clicked = event.target.closest?.(`${FOLD} > summary`);
    else if (clicked) event.preventDefault();
  });
  listen("click", (event) => {
    if (event.detail < 2 || !clicked) return;
    event.preventDefault();
    clicked.parentElement.open = true;
  });
  listen("dblclick", (event) => {
    if (clicked || event.target.closest?.(FOLD)) event.stopPropagation();
  });

  listen("keydown", (event) => {
    const { key, target } = event;
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" && target.matches(`${FOLD} > summary`)) event.stopPropagation();
    // From the cell itself, Tab would go to the button that duplicates it.
    const first = target.matches(FOLD_CONTAINER) && target.querySelector(`${FOLD} > summary`);
    if (first && (key === "Tab" || (key === "Enter" && !target.closest(".course-deck")))) {
      event.stopPropagation();
      event.preventDefault();
      first.focus();
    }
  });
}
