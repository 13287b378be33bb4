"""Copies installed pure-Python packages that Pyodide's distribution does not have."""

from collections.abc import Collection, Iterable
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import PurePosixPath

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from course_lib.i18n import _
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files

_MARKER_ENVIRONMENT = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": PYODIDE_PYTHON_VERSION,
    "python_full_version": f"{PYODIDE_PYTHON_VERSION}.0",
}
# These hold only JavaScript, which the page has.
_FRONTEND_PACKAGES = {"jupyterlab-widgets", "widgetsnbextension"}
# Its extension modules are optional, and their sources are installed beside them.
_OPTIONALLY_COMPILED = {"psygnal"}
_BINARY_SUFFIXES = {".pyc", ".so", ".pyd"}


def collect_packages(
    requirements: Iterable[str], provided: Collection[str]
) -> tuple[Files, set[str]]:
    """Return the files of `requirements` and their dependencies, except those in `provided`.

    Also return the names of those with compiled code, which Pyodide has to supply.
    """
    files: Files = {}
    compiled, visited = set[str](), set[tuple[str, frozenset[str]]]()
    pending = [(Requirement(text), {""}) for text in requirements]
    while pending:
        requirement, extras = pending.pop()
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if marker and not any(marker.evaluate(_MARKER_ENVIRONMENT | {"extra": e}) for e in extras):
            continue
        key = name, frozenset(requirement.extras)
        if name in provided or name in _FRONTEND_PACKAGES or key in visited:
            continue
        visited.add(key)
        installed = _find_installed(name)
        if name in _OPTIONALLY_COMPILED or "-none-any" in (installed.read_text("WHEEL") or ""):
            files |= _read_files(installed)
            pending += [
                (Requirement(r), {"", *requirement.extras}) for r in installed.requires or ()
            ]
        else:
            compiled.add(name)
    return files, compiled


def _find_installed(name: str) -> Distribution:
    try:
        return distribution(name)
    except PackageNotFoundError:
        problem = _(
            "The browser edition copies {package} from this Python, which does not have it. "
            "Install it, and release again."
        )
        raise CourseError(problem.format(package=name)) from None


def _read_files(installed: Distribution) -> Files:
    """Return the files in site-packages, without binaries or records of this installation."""
    return {
        PurePosixPath(path): path.read_binary()
        for path in installed.files or ()
        if path.parts[0] != ".."
        and path.suffix not in _BINARY_SUFFIXES
        and path.name not in ("RECORD", "direct_url.json")
    }
