"""Prepares the kernel for its first cell."""

import json
import site
import sys
from collections.abc import Callable
from hashlib import sha256
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from traceback import walk_stack
from typing import Any
from zipfile import ZipFile

SITE_PACKAGES = site.getsitepackages()[0]


class OnDemandFinder:
    """Installs a package of Pyodide when `course_lib` or a key imports it.

    The kernel loads only the packages that a cell's own import statements name.
    """

    def __init__(self, packages_by_import: str, download: Callable[[str], Any]) -> None:
        self._packages_by_import = json.loads(packages_by_import)
        self._download = download

    def find_spec(self, name: str, _path: Any = None, _target: Any = None) -> ModuleSpec | None:
        if name not in self._packages_by_import:
            return None
        filenames = (frame.f_code.co_filename for frame, _line in walk_stack(sys._getframe(1)))
        if next(f for f in filenames if "importlib" not in f).startswith(SITE_PACKAGES):
            return None  # An optional import, such as scikit-learn's of pandas.
        from pyodide_js import loadedPackages

        for package in self._packages_by_import[name]:
            if not hasattr(loadedPackages, package["name"]):
                wheel = self._download(package["file_name"]).to_bytes()
                if sha256(wheel).hexdigest() != package["sha256"]:
                    raise ImportError(f"{package['file_name']} does not match its checksum.")
                ZipFile(BytesIO(wheel)).extractall(SITE_PACKAGES)
                setattr(loadedPackages, package["name"], "default channel")
        invalidate_caches()
        return PathFinder.find_spec(name)


def start_kernel(packages_by_import: str, download: Callable[[str], Any]) -> None:
    """Start IPython, with an `OnDemandFinder` for the imports that would otherwise fail."""
    import pyodide_kernel

    # Tab completion works without Jedi, which is slow to download and to import.
    pyodide_kernel.ipython_shell.Completer.use_jedi = False
    sys.meta_path.append(OnDemandFinder(packages_by_import, download))
