// JupyterLab lists the extensions that it has loaded. The kernel cannot see the server's packages.
if (window._JUPYTERLAB && !window._JUPYTERLAB.anywidget) {
  for (const advice of document.querySelectorAll(".course-fallback > p")) {
    advice.textContent = advice.dataset.noAnywidget;
    advice.parentElement.hidden = false;
  }
}
