// Records when each real input reached the page, and when each new picture had been painted.
() => {
  const stopwatch = (window.stopwatch = { inputs: [], pictures: [] });
  for (const kind of ["keydown", "click", "pointermove"]) {
    const record = ({ timeStamp, buttons }) => {
      if (kind !== "pointermove" || buttons) stopwatch.inputs.push(timeStamp);
    };
    window.addEventListener(kind, record, true);
  }
  const afterPaint = () =>
    requestAnimationFrame(() => {
      // A message posted from here is handled as soon as the browser has finished the frame.
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        stopwatch.pictures.push(performance.now());
        stopwatch.onPicture?.();
      };
      channel.port2.postMessage(null);
    });

  // ipympl paints on a canvas; explorers show another layer; interact replaces an <img>.
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    drawImage.apply(this, values);
    afterPaint();
  };
  const layers = new MutationObserver(afterPaint);
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      const image = node.nodeName === "IMG" ? node : node.querySelector?.("img");
      if (image?.closest(".jp-OutputArea")) image.decode().then(afterPaint, () => {});
    }
  }).observe(document.body, { childList: true, subtree: true });

  // Resolves to the time from the next input to the first picture that is the right one for it.
  stopwatch.arm = () => {
    for (const picture of document.querySelectorAll(".course-picture")) {
      layers.observe(picture, { subtree: true, attributeFilter: ["data-visible"] });
    }
    stopwatch.inputs = [];
    stopwatch.pictures = [];
    stopwatch.step = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("the picture did not change")), 30000);
      stopwatch.onPicture = () => {
        if (document.querySelector(".course-reading[aria-busy=true]")) return;
        if (stopwatch.inputs.length) resolve(stopwatch.pictures.at(-1) - stopwatch.inputs[0]);
      };
    });
    stopwatch.step.catch(() => {});
  };
}
