"""`course lab`, which is the only command in a student's handout."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from course_lib.i18n import LANGUAGES, _, set_language
from course_lib.material import PACKAGED_MATERIAL, material_dir
from course_tools.cli.application import create_application
from course_tools.config.course import load_config
from course_tools.lab.materials import Materials, Notebooks
from course_tools.lab.server import run_server, split_arguments
from course_tools.lab.workspace import SyncResult, sync_workspace
from course_tools.syllabus import OPENING_LESSON, get_notebook_path, list_student_notebooks
from course_tools.utils.errors import CourseError

DEFAULT_DIRECTORY = "my-course"
PASS_UNKNOWN_OPTIONS = {"ignore_unknown_options": True}

app = create_application()


def choose_edition(language: str | None) -> str:
    """Return `language` if this copy of the course has it. The default is the first it has."""
    available = [*filter(list_student_notebooks, LANGUAGES)]
    if not available:
        raise CourseError(f"There are no notebooks in {material_dir()}.")
    if language not in (None, *available):
        raise typer.BadParameter(f"Choose one of: {', '.join(available)}.", param_hint="--lang")
    return language or available[0]


def _choose_directory(positionals: list[str]) -> Path:
    if len(positionals) > 1:
        problem = _("Name one folder, in quotes if its name has spaces. Got: {folders}")
        raise typer.BadParameter(problem.format(folders=" | ".join(positionals)))
    if positionals:
        return Path(positionals[0]).expanduser().resolve()
    # In a checkout, the default does not depend on the current directory.
    parent = Path.cwd() if material_dir() == PACKAGED_MATERIAL else material_dir()
    return (parent / DEFAULT_DIRECTORY).resolve()


def _format_result(result: SyncResult, notebooks: Notebooks) -> Iterator[str]:
    if set(notebooks) <= set(result.added):
        yield _("Copied {count} notebooks for you to work in.").format(count=len(notebooks))
    else:
        yield from (_("New: {notebook}").format(notebook=path) for path in result.added)
    for path in result.updated:
        yield _("Updated, as you had not changed it: {notebook}").format(notebook=path)
    for path, new_path in result.new_versions.items():
        yield _("Kept your {notebook}. Its new version is beside it: {newer}").format(
            notebook=path, newer=new_path
        )
    if not (result.added or result.updated or result.new_versions):
        yield _("Nothing is new. Your notebooks are as you left them.")
    if result.has_newer_files:
        yield _(
            "Some of your files come from a newer handout than this one, and stay as they are. "
            "If one does not run, start from the newer handout."
        )
    if result.units_without_key:
        yield _("These exercises can be checked only from a handout that has them: {names}").format(
            names=", ".join(result.units_without_key)
        )


@app.command(context_settings=PASS_UNKNOWN_OPTIONS)
def lab(
    context: typer.Context,
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FOLDER] [JUPYTERLAB OPTIONS]",
            help=f"Your work folder ({DEFAULT_DIRECTORY} by default); options such as --port.",
        ),
    ] = None,
    lang: Annotated[str | None, typer.Option(help="The edition: en or ko.")] = None,
    copy_only: Annotated[
        bool, typer.Option("--copy-only", help="Copy the notebooks, but do not open them.")
    ] = False,
    hub: Annotated[
        bool, typer.Option("--hub", help="Start as a JupyterHub user's server.")
    ] = False,
) -> None:
    """Open your own copy of the course in JupyterLab. Your work is never overwritten."""
    config = load_config()
    language = choose_edition(lang or config.language)
    set_language(language)
    positionals, options = split_arguments(arguments or [])
    directory = _choose_directory(positionals)
    # The full course sets `obj` to `open_class_folder`, whose dependencies a handout lacks.
    with context.obj(config, language) if context.obj else nullcontext():
        materials = Materials(material_dir(), config)
        try:
            result = sync_workspace(materials, language, directory)
        except OSError as error:
            problem = _("Cannot keep the notebooks in {folder}: {reason}")
            raise CourseError(problem.format(folder=directory, reason=error.strerror)) from error
    typer.echo(_("Your work is saved in this folder: {folder}").format(folder=directory))
    typer.echo("\n".join(_format_result(result, materials.list_notebooks(language))))
    if not copy_only:
        start_path = get_notebook_path("notebooks", OPENING_LESSON, language)
        run_server(directory, start_path, language, options, hub)
