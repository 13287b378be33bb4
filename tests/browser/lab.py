"""Drive a real JupyterLab in headless Chromium, for the browser tests and the benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import URLError
from urllib.parse import quote
from urllib.request import urlopen

import nbformat
from playwright.sync_api import sync_playwright

from course_tools.authoring.sources import METADATA

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
COURSE = Path(sys.executable).with_name("course")
TIMEOUT_MS = 240_000
# Delays what the page sends by `window.delayMs`, and counts the bytes that come back.
_NETWORK = """() => {
  if (window.received !== undefined) return;
  window.received = 0;
  const send = WebSocket.prototype.send;
  const count = ({ data }) => (window.received += data.byteLength ?? data.length);
  WebSocket.prototype.send = function (data) {
    this.addEventListener("message", count);
    if (window.delayMs) setTimeout(() => send.call(this, data), window.delayMs);
    else send.call(this, data);
  };
}"""
_REPLACE_CELLS = """(sources) => {
  const notebook = window.jupyterapp.shell.currentWidget.model.sharedModel;
  const old = notebook.cells.length;
  const metadata = { trusted: true };
  notebook.insertCells(old, sources.map((source) => ({ cell_type: "code", source, metadata })));
  notebook.deleteCellRange(0, old);
}"""
PANEL = ".jp-NotebookPanel:not(.lm-mod-hidden)"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_server(url, process):
    for _attempt in range(1200):
        assert process.poll() is None, "the server stopped"
        try:
            return urlopen(url, timeout=10).close()
        except URLError, OSError:
            time.sleep(0.1)
    raise TimeoutError(url)


@contextmanager
def run_server(*arguments):
    """Run `course lab`, apart from any JupyterLab settings on this machine."""
    port, token = free_port(), secrets.token_hex(8)
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {
            "JUPYTER_TOKEN": token,
            "JUPYTER_DATA_DIR": f"{home}/data",
            "JUPYTERLAB_SETTINGS_DIR": f"{home}/settings",
            "JUPYTERLAB_WORKSPACES_DIR": f"{home}/workspaces",
        }
        options = ["--no-browser", "--expose-app-in-browser", f"--port={port}"]
        process = subprocess.Popen(
            [COURSE, "lab", *arguments, *options], env=environment, stderr=subprocess.DEVNULL
        )
        try:
            wait_for_server(f"http://127.0.0.1:{port}/api", process)
            yield f"http://127.0.0.1:{port}", token
        finally:
            process.terminate()
            process.wait(60)


@contextmanager
def browser_page(width=1280, height=720, **options):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.set_default_timeout(TIMEOUT_MS)
        yield page
        browser.close()


class Lab:
    """One browser tab on a running server."""

    def __init__(self, page, url, token):
        self.page, self.url, self.token = page, url, token

    def command(self, name, **arguments):
        return self.page.evaluate(
            "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def open(self, notebook):
        self.page.goto(f"{self.url}/lab/tree/{quote(str(notebook))}?reset&token={self.token}")
        self.wait_for_kernel()
        self.page.evaluate("window.jupyterapp.shell.collapseLeft()")

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle' && !document.querySelector('#jupyterlab-splash')"
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_for_kernel()

    def open_blank(self, directory, name="blank.ipynb"):
        """Open a new notebook in `directory`, which is the one that the server shows."""
        nbformat.write(nbformat.v4.new_notebook(metadata=METADATA), Path(directory, name))
        self.open(name)

    def run_cells(self, *sources):
        """Replace the open notebook's cells by these, and run them."""
        self.page.evaluate(_REPLACE_CELLS, sources)
        self.run_all()

    def delay_network(self, milliseconds):
        """Add `milliseconds` to every round trip to the kernel."""
        self.page.evaluate(_NETWORK)
        self.page.evaluate("ms => { window.delayMs = ms }", milliseconds)

    def shut_down_kernels(self):
        self.page.evaluate("window.jupyterapp.serviceManager.sessions.shutdownAll()")

    def explorers(self):
        return self.page.locator(f"{PANEL} .course-explorer")


@contextmanager
def lab_session(*arguments, width=1280, height=720):
    with run_server(*arguments) as (url, token), browser_page(width, height) as page:
        yield Lab(page, url, token)
