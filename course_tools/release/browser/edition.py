"""Assembles the `run/` directory of one language's website."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import jupyterlite_core
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_KERNEL_NPM_NAME

from course_lib.i18n import _, using_language
from course_lib.material import HANGUL_FONTS, PACKAGED_MATERIAL
from course_tools.authoring.build import serialize_notebook
from course_tools.lab.materials import Notebooks
from course_tools.release.browser.distribution import RUNTIME_FILES, read_distribution
from course_tools.release.browser.jupyterlite import (
    EXTENSION_DIRECTORY,
    build_jupyterlite,
    read_directory,
)
from course_tools.release.browser.pure_packages import collect_packages
from course_tools.release.packages import read_library_files
from course_tools.release.selection import (
    read_keys_and_data,
    read_student_notebook,
)
from course_tools.release.website import get_page_filename
from course_tools.rendering.fonts import create_hangul_rules
from course_tools.rendering.templating import Templates
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files, create_zip

# Packages of Pyodide, by when they load.
KERNEL_PACKAGES = ("ipython", "micropip", "traitlets", "typing-extensions")
PLOTTING_PACKAGES = ("matplotlib", "numpy", "pillow")
ON_DEMAND_PACKAGES = ("pandas", "scikit-learn", "scipy")

_HERE = Path(__file__).parent
_NOTEBOOK_PAGE = PurePosixPath("notebooks/index.html")
_KERNEL_WHEELS = EXTENSION_DIRECTORY / PYODIDE_KERNEL_NPM_NAME / "static/pypi"
_KERNEL_MODULES = ("ipykernel", "piplite", "pyodide_kernel")
_FONT_FILENAMES = {path.name for path in HANGUL_FONTS.values()}


@dataclass(frozen=True)
class BrowserEdition:
    files: Files
    warnings: list[str]


def create_browser_edition(
    material: Path,
    language: str,
    notebooks: Notebooks,
    packages: Sequence[str] = (),
    pyodide_directory: Path | None = None,
) -> BrowserEdition:
    """Create JupyterLite with `notebooks` as a handout has them, and the requirements `packages`.

    Pyodide comes from `pyodide_directory`, or without it from its official CDN.
    """
    provided = KERNEL_PACKAGES + PLOTTING_PACKAGES + ON_DEMAND_PACKAGES
    modules, compiled = collect_packages(["anywidget", *packages], provided)
    distribution, warnings = _select_pyodide(pyodide_directory, compiled)
    contents = {
        path: serialize_notebook(read_student_notebook(material, path)) for path in notebooks
    }
    for path, content in read_keys_and_data(material, notebooks).items():
        if path.parts[0] == "keys":
            modules[PACKAGED_MATERIAL.name / path] = content
        else:
            contents[path] = content
    archive = _create_archive(modules | read_library_files(language))

    kernel_settings = {
        "pyodideUrl": "./course/kernel.js",
        "disablePyPIFallback": bool(pyodide_directory),
        # kernel.js loads Pyodide, so these names only keep JupyterLite from installing them.
        "loadPyodideOptions": {
            "packages": [
                "micropip",
                "piplite",
                "ipykernel",
                "comm",
                "pyodide-kernel",
                "jedi",
                "ipython",
            ]
        },
    }
    site = build_jupyterlite(contents, language, kernel_settings)
    site = {p: c for p, c in site.items() if language == "ko" or p.name not in _FONT_FILENAMES}
    with using_language(language):
        toolbar = Templates(__package__).render_fragment("toolbar.html")
    # The toolbar is drawn before the extension's font has loaded.
    addition = create_hangul_rules(toolbar, "Course Toolbar") + toolbar.encode()
    site[_NOTEBOOK_PAGE] = site[_NOTEBOOK_PAGE].replace(b"</body>", addition + b"</body>")

    [worker] = (path for path in site if path.match("comlink.worker.*.js"))
    settings = {
        "pyodideUrl": "../pyodide/" if pyodide_directory else f"{PYODIDE_CDN_URL}/",
        "jupyterliteVersion": jupyterlite_core.__version__,
        "runtimeFiles": RUNTIME_FILES,
        "archiveUrl": f"python.zip?{sha256(archive).hexdigest()[:12]}",
        "kernelPackages": KERNEL_PACKAGES,
        "plottingPackages": PLOTTING_PACKAGES,
        "onDemandPackages": [*ON_DEMAND_PACKAGES, *sorted(compiled)],
        "applicationUrls": [f"../{path}" for path in site if _is_large_startup_file(path)],
        "pageUrls": {str(path): f"../../{get_page_filename(path)}" for path in notebooks},
    }
    course = read_directory(_HERE / "static") | {
        PurePosixPath("python.zip"): archive,
        PurePosixPath("settings.js"): f"export default {json.dumps(settings)};\n".encode(),
        PurePosixPath("worker.js"): f'import "./kernel.js";\nimport "../{worker}";\n'.encode(),
    }
    site |= {"course" / path: content for path, content in course.items()}
    site |= {"pyodide" / path: content for path, content in distribution.items()}
    return BrowserEdition(site, warnings)


def _select_pyodide(directory: Path | None, compiled: set[str]) -> tuple[Files, list[str]]:
    """Return Pyodide's files, if the site serves them, and warnings about what may not import."""
    if directory is None:
        warning = _(
            "{packages}: compiled code runs in a browser only if Pyodide has a build of it, and "
            "then at Pyodide's version. Release with --pyodide to check."
        )
        return {}, [warning.format(packages=", ".join(sorted(compiled)))] if compiled else []
    names = {*KERNEL_PACKAGES, *PLOTTING_PACKAGES, *ON_DEMAND_PACKAGES, *compiled}
    files, missing = read_distribution(directory, names)
    if required := sorted(missing.difference(ON_DEMAND_PACKAGES)):
        problem = _("{packages} cannot run in a browser: {path} has no WebAssembly build of it.")
        raise CourseError(problem.format(packages=", ".join(required), path=directory))
    warning = _("{path} lacks {packages}. Cells that need them will fail in the browser.")
    warning = warning.format(path=directory, packages=", ".join(sorted(missing)))
    return files, [warning] if missing else []


def _create_archive(modules: Files) -> bytes:
    """Zip `modules` with the kernel's own, so that one request installs them all."""
    modules = modules | {
        PurePosixPath("course_kernel", path.name): path.read_bytes()
        for path in _HERE.glob("course_kernel/*.py")
    }
    for name in _KERNEL_MODULES:
        with ZipFile(next(_KERNEL_WHEELS.glob(f"{name}-*.whl"))) as wheel:
            modules |= {PurePosixPath(member): wheel.read(member) for member in wheel.namelist()}
    return create_zip({str(path): content for path, content in sorted(modules.items())})


def _is_large_startup_file(path: PurePosixPath) -> bool:
    patterns = "build/*_core.*.js", "build/notebooks/*.js", "extensions/**/*.otf"
    return any(map(path.full_match, patterns))
