"""A release for Gradescope: the grader as a wheel, inside an autograder."""

import io
import json
import stat
import zipfile
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from course_lib.i18n import LANGUAGES, _
from course_lib.material import get_unit_number, material_dir
from course_tools.lab.materials import Materials
from course_tools.release.packages import build_wheel, read_code_files
from course_tools.release.selection import validate_units
from course_tools.syllabus import OPENING_LESSON, read_project
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files, write_if_changed

ASSIGNMENTS_FILENAME = "assignments.json"
SETUP_SCRIPT = """#!/usr/bin/env bash
set -euo pipefail
umask 022
cd "${AUTOGRADER_DIR:-/autograder}"

python3 -m pip --version || { apt-get update && apt-get install -y python3-pip; }
python3 -m pip install --quiet --target tools uv
# uv fetches a Python if the image's is too old.
export UV_PYTHON_INSTALL_DIR="$PWD/python"
tools/bin/uv venv --python '>=3.15' venv
tools/bin/uv pip install --python venv --link-mode copy --compile-bytecode source/*.whl

# Where the container cannot confine code, notebooks run as a user who cannot open these.
chmod go-rwx source venv/lib/python*/site-packages/course_material
"""
RUN_SCRIPT = """#!/usr/bin/env bash
set -euo pipefail
cd "${AUTOGRADER_DIR:-/autograder}"
mkdir -p results
chmod go-w . results
exec venv/bin/python -P -m course_tools.grading.gradescope "$PWD"
"""


def write_autograder(zip_path: Path, wheel: Path, assignments: list[str]) -> None:
    """Write an autograder that installs `wheel` and accepts the named exercise sets."""
    if not assignments:
        raise CourseError(_("An autograder needs at least one exercise set."))
    files = {
        "setup.sh": (SETUP_SCRIPT.encode(), 0o755),
        "run_autograder": (RUN_SCRIPT.encode(), 0o755),
        ASSIGNMENTS_FILENAME: (json.dumps(assignments).encode(), 0o644),
        wheel.name: (wheel.read_bytes(), 0o644),
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, (content, mode) in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the mode is ignored in a zip made on Windows.
            entry.external_attr = (stat.S_IFREG | mode) << 16
            archive.writestr(entry, content)
    write_if_changed(zip_path, buffer.getvalue())


def build_grader_wheel(
    output_directory: Path, material: Files | None = None, packages: Sequence[str] = ()
) -> Path:
    """Build a wheel of all the code, `material` and the course's keys, that needs `packages`."""
    material = material or {}
    numbers = {get_unit_number(path.stem) for path in material if path.parts[0] == "keys"}
    files = material | read_code_files("course_lib", "course_tools")
    for key in sorted(material_dir().glob("keys/*.json")):
        if get_unit_number(key.stem) not in numbers:
            files[PurePosixPath("keys", key.name)] = key.read_bytes()
    project = {
        "dependencies": [*read_project(material_dir())["project"]["dependencies"], *packages],
        "scripts": {"course": "course_tools.cli.main:app"},
    }
    name, content = build_wheel(files, project)
    (output_directory / name).write_bytes(content)
    return output_directory / name


def release_autograder(materials: Materials, units: Sequence[str], output_path: Path) -> None:
    """Write an autograder that accepts the exercises of `units`, with the class's points."""
    units = [unit for unit in units if unit in materials and unit != OPENING_LESSON]
    if not units:
        raise CourseError(_("None of these lessons has exercises to grade."))
    files: Files = {}
    for language in LANGUAGES:
        validate_units(materials, language, units)
        files |= materials.read_files(language, units)
    # The grader reads an exercise notebook to find its data files.
    files = {path: content for path, content in files.items() if path.parts[0] != "notebooks"}
    with TemporaryDirectory() as directory:
        wheel = build_grader_wheel(Path(directory), files, materials.config.packages)
        write_autograder(output_path, wheel, units)
