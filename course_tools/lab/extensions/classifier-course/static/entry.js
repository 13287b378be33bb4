// JupyterLab loads a prebuilt extension through a module-federation container. Ours imports
// nothing from JupyterLab, so the container is written out here and there is nothing to build.
{
  const here = document.currentScript.src;
  (window._JUPYTERLAB ??= {})["classifier-course"] = {
    init() {},
    async get(name) {
      const { plugin } = await import(new URL(name, here));
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
