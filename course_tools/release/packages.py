"""Packaging a subset of the course's files and dependencies as a project or a wheel."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

import tomli_w
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from course_lib.material import FONT_DIR, PACKAGE_DIR, PACKAGED_MATERIAL, material_dir
from course_tools.syllabus import read_project
from course_tools.utils.files import Files, write_files

PROJECT_FILE = PurePosixPath("pyproject.toml")
_PACKAGES = (PACKAGE_DIR.name, "course_tools")


def read_code_files(*parts: str) -> Files:
    """Return the installed code under the paths `parts`, without caches and hidden files."""
    root = PACKAGE_DIR.parent
    candidates = (
        path for part in parts for path in [root / part, *sorted((root / part).rglob("*"))]
    )
    paths = (
        PurePosixPath(path.relative_to(root).as_posix()) for path in candidates if path.is_file()
    )
    return {
        path: (root / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def read_library_files(language: str) -> Files:
    """Return the whole library, so that any week's notebooks run. Only Korean needs the font."""
    return {
        path: content
        for path, content in read_code_files(PACKAGE_DIR.name).items()
        if language == "ko" or PACKAGE_DIR.parent / path.parent != FONT_DIR
    }


def list_requirements(language: str, *uses: str, packages: Sequence[str] = ()) -> list[Requirement]:
    """Return the dependencies that `[tool.course.needs]` lists for `uses`, then `packages`."""
    project = read_project(material_dir())
    needs = project["tool"]["course"]["needs"]
    names = {
        canonicalize_name(name)
        for use in uses
        for name in (*needs[use], *needs.get(f"{use}-{language}", ()))
    }
    declared = map(Requirement, project["project"]["dependencies"])
    needed = [dependency for dependency in declared if canonicalize_name(dependency.name) in names]
    return [*needed, *map(Requirement, packages)]


def render_project_file(paths: Files, project: dict[str, Any], *, for_lab: bool = False) -> bytes:
    """Return a pyproject.toml that installs the packages in `paths`, and the rest as material.

    With `for_lab`, it also installs the JupyterLab extension, and lists its release time and units.
    """
    roots = sorted({path.parts[0] for path in paths})
    course_project = read_project(material_dir())
    inherited = {
        key: course_project["project"][key] for key in ("name", "version", "requires-python")
    }
    course_wheel = course_project["tool"]["hatch"]["build"]["targets"]["wheel"]
    wheel = {
        "only-include": roots,
        "sources": {
            root: f"{PACKAGED_MATERIAL.name}/{root}" for root in roots if root not in _PACKAGES
        },
        "force-include": course_wheel["force-include"],
        "shared-data": {
            source: destination
            for source, destination in course_wheel["shared-data"].items()
            if for_lab and any(path.is_relative_to(source) for path in paths)
        },
        "dev-mode-dirs": ["."],
        "ignore-vcs": True,  # A .gitignore above the project must not take files out of it.
    }
    units = sorted({path.stem for path in paths if path.suffix == ".ipynb"})
    course = {"released": datetime.now(UTC), "units": units} if for_lab else {}
    hatch = {"build": {"targets": {"wheel": wheel}}, "metadata": {"allow-direct-references": True}}
    return tomli_w.dumps(
        {
            "project": inherited | project,
            "build-system": {"requires": ["hatchling"], "build-backend": "hatchling.build"},
            "tool": {"course": course, "hatch": hatch},
        }
    ).encode()


def build_wheel(files: Files, project: dict[str, Any]) -> tuple[str, bytes]:
    """Build a wheel; return its file name and content."""
    with TemporaryDirectory() as temporary:
        directory = Path(temporary, "project")
        write_files(files | {PROJECT_FILE: render_project_file(files, project)}, directory)
        [built] = WheelBuilder(str(directory)).build(directory=temporary, versions=["standard"])
        return Path(built).name, Path(built).read_bytes()
