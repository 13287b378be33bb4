"""Serves a released site and drives it in Chromium, for the tests and the benchmark."""

import gzip
import os
import threading
import time
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from tests.browser.lab import CHROMIUM

PYODIDE = os.environ.get("COURSE_TEST_PYODIDE")
TIMEOUT_MS = 240_000
# No page can reach a host other than this machine, whatever it asks for.
CHROMIUM_OPTIONS = {
    "executable_path": CHROMIUM,
    "args": ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
}
_COMPRESSED_SUFFIXES = {".css", ".html", ".ipynb", ".js", ".json", ".mjs", ".wasm"}
_CHUNK_BYTES = 16_384
_PANEL = "window.jupyterapp?.shell.currentWidget"


@cache
def _compress_content(content):
    return gzip.compress(content, 6)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = self.server.directory / unquote(urlsplit(self.path).path).lstrip("/")
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file() or any(map(path.match, self.server.missing_patterns)):
            self.send_error(404)
            return
        content = path.read_bytes()
        self.send_response(200)
        if self.server.is_like_github_pages:
            self.send_header("Cache-Control", "max-age=600")
            if path.suffix in _COMPRESSED_SUFFIXES:
                self.send_header("Content-Encoding", "gzip")
                content = _compress_content(content)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", len(content))
        self.end_headers()
        for start in range(0, len(content), _CHUNK_BYTES):
            chunk = content[start : start + _CHUNK_BYTES]
            self.server.wait_for_bandwidth(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *arguments):
        pass


class StaticServer(ThreadingHTTPServer):
    """A static host on a loopback port. All connections share `bits_per_second`."""

    request_queue_size = 64

    def __init__(self, directory, is_like_github_pages=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.directory, self.is_like_github_pages = Path(directory), is_like_github_pages
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.missing_patterns, self.sent_bytes, self.bits_per_second = [], 0, float("inf")
        self._lock, self._busy_until = threading.Lock(), 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def compress_files(self):
        """Compress ahead, so that no response waits for it."""
        for path in self.directory.rglob("*"):
            if path.suffix in _COMPRESSED_SUFFIXES and path.is_file():
                _compress_content(path.read_bytes())

    def wait_for_bandwidth(self, byte_count):
        with self._lock:
            self.sent_bytes += byte_count
            now = time.monotonic()
            self._busy_until = max(now, self._busy_until) + byte_count * 8 / self.bits_per_second
            delay = self._busy_until - now
        time.sleep(delay)

    def handle_error(self, request, client_address):
        """Ignore the connections that a closed page drops."""

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


@contextmanager
def launch_browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**CHROMIUM_OPTIONS)


class NotebookPage:
    """One tab of JupyterLite's notebook interface."""

    def __init__(self, page):
        self.page = page
        page.set_default_timeout(TIMEOUT_MS)

    def wait_until_open(self):
        self.page.wait_for_function(f"{_PANEL}?.context.isReady")
        return self

    def wait_for_kernel(self):
        self.page.wait_for_function(f"{_PANEL}?.sessionContext.session?.kernel")
        return self

    def get_notebook(self):
        return self.page.evaluate(f"{_PANEL}.model.toJSON()")

    def find_index(self, text):
        """Return the index of the first code cell that contains `text`."""
        cells = enumerate(self.get_notebook()["cells"])
        return next(i for i, c in cells if c["cell_type"] == "code" and text in c["source"])

    def show_cell(self, text):
        """Scroll to the first code cell that contains `text`, and return its locator."""
        index = self.find_index(text)
        self.page.evaluate(f"index => {_PANEL}.content.scrollToItem(index, 'center')", index)
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')

    def run_through(self, text):
        """Run the cells up to the first that contains `text`, and return that cell's locator."""
        self.wait_for_kernel().page.evaluate(
            """index => {
              jupyterapp.shell.currentWidget.content.activeCellIndex = index + 1;
              window.hasRun = false;
              jupyterapp.commands.execute("notebook:run-all-above").then(() => (hasRun = true));
            }""",
            self.find_index(text),
        )
        self.page.wait_for_function("hasRun", polling=20)
        return self.show_cell(text)

    def execute(self, code):
        """Run `code` outside any cell, and return its text output, an error's included."""
        self.wait_for_kernel().page.evaluate(
            f"""code => {{
              const future = {_PANEL}.sessionContext.session.kernel.requestExecute({{ code }});
              let output = "";
              future.onIOPub = ({{ content: {{ text, data, traceback }} }}) => {{
                output += text ?? data?.["text/plain"] ?? traceback?.join("\\n") ?? "";
              }};
              window.result = undefined;
              future.done.then(() => (result = {{ output }}));
            }}""",
            code,
        )
        return self.page.wait_for_function("result", polling=20).json_value()["output"]
