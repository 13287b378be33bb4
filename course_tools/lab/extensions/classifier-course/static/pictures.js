// Show the alt text stored with a PNG output, and the caption on how to make an explorer live.
const PNG = "image/png";

export function describePictures({ content: { rendermime } }) {
  const factory = rendermime.getFactory(PNG);
  function createRenderer(options) {
    const renderer = factory.createRenderer(options);
    const render = renderer.renderModel.bind(renderer);
    renderer.renderModel = async (model) => {
      await render(model);
      const { alt, caption } = model.metadata[PNG] ?? {};
      if (alt) renderer.node.querySelector("img")?.setAttribute("alt", alt);
      if (caption && window._JUPYTERLAB.anywidget) {
        const properties = { className: "course-caption", textContent: caption };
        renderer.node.prepend(Object.assign(document.createElement("p"), properties));
      }
    };
    return renderer;
  }
  rendermime.addFactory({ ...factory, mimeTypes: [PNG], createRenderer }, rendermime.getRank(PNG));
}
