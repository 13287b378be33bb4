"""Builds a JupyterLite site with the extensions and settings that the course needs."""

import json
import subprocess
import sys
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from course_lib.i18n import LANGUAGES
from course_tools.utils.files import Files, write_files

EXTENSION_DIRECTORY = Path(sys.prefix, "share/jupyter/labextensions")
EXTENSIONS = (
    PYODIDE_KERNEL_NPM_NAME,
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
    "classifier-course",
)


def build_jupyterlite(contents: Files, language: str, kernel_settings: dict[str, Any]) -> Files:
    """Return the files of a site that offers `contents` in Jupyter Notebook's interface."""
    page_config = {
        "appUrl": "./tree",
        "exposeAppInBrowser": True,
        # Without IndexedDB the notebook still opens, and the page warns that nothing is saved.
        "enableMemoryStorage": True,
        "contentsStorageDrivers": ["asyncStorage", "memoryStorageDriver"],
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel_settings},
        "settingsOverrides": {
            "@jupyterlab/translation-extension:plugin": {"locale": LANGUAGES[language]},
            "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
            "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineWrap": True}},
        },
    }
    build_config = {
        "apps": ["notebooks", "tree", "edit"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # Nothing else that this Python has installed, and no download that the shell asks for.
        "ignore_sys_prefix": ["federated_extensions"],
        "disable_addons": ["jupyterlite-pyodide-kernel-pyodide"],
        "federated_extensions": [str(EXTENSION_DIRECTORY / name) for name in EXTENSIONS],
        "output_dir": "output",
    }
    configs = {
        "jupyter-lite.json": {"jupyter-config-data": page_config},
        "jupyter_lite_config.json": {"LiteBuildConfig": build_config},
    }
    sources = {"files" / path: content for path, content in contents.items()}
    sources |= {PurePosixPath(name): json.dumps(each).encode() for name, each in configs.items()}
    with TemporaryDirectory() as temporary_directory:
        write_files(sources, source_directory := Path(temporary_directory, "site"))
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        result = subprocess.run(command, cwd=source_directory, capture_output=True, text=True)
        if result.returncode:
            raise RuntimeError(f"`jupyter lite build` failed:\n{result.stdout}{result.stderr}")
        return read_directory(source_directory / "output")


def read_directory(directory: Path) -> Files:
    """Return every file below `directory` by its relative path."""
    return {
        PurePosixPath(path.relative_to(directory).as_posix()): path.read_bytes()
        for path in sorted(directory.rglob("*"))
        if path.is_file()
    }
