"""A handout for a student's own computer: a project that installs itself."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from course_lib.i18n import _, using_language
from course_tools.authoring.build import serialize_notebook
from course_tools.lab.materials import Notebooks
from course_tools.release.packages import (
    PROJECT_FILE,
    list_requirements,
    read_code_files,
    read_library_files,
    render_project_file,
)
from course_tools.release.selection import (
    read_keys_and_data,
    read_student_notebook,
)
from course_tools.utils.files import Files

# What `course lab` imports.
_STUDENT_TOOLS = (
    "__init__.py",
    *(f"cli/{name}.py" for name in ("__init__", "application", "lab")),
    *(f"config/{name}.py" for name in ("__init__", "course", "toml")),
    *(f"utils/{name}.py" for name in ("__init__", "data_files", "errors", "files", "notebooks")),
    "lab",
    "messages.py",
    "syllabus.py",
)


def create_handout(
    root: Path, language: str, notebooks: Notebooks, packages: Sequence[str] = ()
) -> Files:
    """Return the files of a handout with the `notebooks` in `root`, that installs `packages`.

    A notebook is identical in every handout, including its links to other weeks' lessons.
    Otherwise a work folder would treat it as a new version.
    """
    files = {path: serialize_notebook(read_student_notebook(root, path)) for path in notebooks}
    files |= read_keys_and_data(root, notebooks) | read_library_files(language)
    files |= read_code_files(*(f"course_tools/{path}" for path in _STUDENT_TOOLS))
    requirements = list_requirements(language, "notebook", "lab", packages=packages)
    project = {
        "dependencies": [*map(str, requirements)],
        "scripts": {"course": "course_tools.cli.lab:app"},
    }
    with using_language(language):
        return files | {
            PROJECT_FILE: render_project_file(files, project, for_lab=True),
            PurePosixPath("README.md"): _format_readme().encode(),
        }


def _format_readme() -> str:
    def format_commands(python: str) -> str:
        return f"    {python} -m pip install uv\n    {python} -m uv run course lab ~/my-course"

    paragraphs = [
        "# " + _("Evaluating classifiers"),
        _(
            "The course runs on Python 3.15. If your Python is older, the commands below download "
            "3.15 for the course. Unzip this handout and open a terminal in its folder."
        ),
        _("On Windows, type:"),
        format_commands("py"),
        _("On a Mac or on Linux, type:"),
        format_commands("python3"),
        _(
            "JupyterLab opens at the first lesson. Next time, the second line is enough. If pip "
            'answers "externally-managed-environment", install uv with `brew install uv` or '
            "`pipx install uv`, then type `uv run course lab ~/my-course`."
        ),
        "## " + _("One folder for the whole term"),
        _(
            "Your work is saved in `my-course` in your home folder, and is never overwritten. When "
            "you get the next handout, type the same command in its folder. The new lessons join "
            "the ones you have, and earlier exercises can still be checked. A link to another "
            "lesson works once that lesson has arrived."
        ),
    ]
    return "\n\n".join(paragraphs) + "\n"
