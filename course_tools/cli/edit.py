"""`course edit`."""

from typing import Annotated

import typer

from course_lib.i18n import SOURCE_LANGUAGE, _, using_language
from course_tools.authoring.layout import require_class_folder
from course_tools.config.course import load_config
from course_tools.config.lock import lock_class_folder
from course_tools.lab.server import run_server, split_arguments
lazy from course_tools.authoring.editing import edit_lesson, find_lesson, list_outdated_lessons


def edit(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LESSONS] [JUPYTERLAB OPTIONS]",
            help="Numbers, such as 05, or cheat_sheet. Default: each copy that needs a merge.",
        ),
    ] = None,
    should_open: Annotated[
        bool, typer.Option("--open", help="Then open the lesson in JupyterLab.")
    ] = False,
) -> None:
    """Copy a lesson into the class folder to change it, or merge the course's updates into it."""
    numbers, options = split_arguments(arguments or [])
    if options and not should_open:
        raise typer.BadParameter(f"No such option without --open: {options[0]}")
    if should_open and not numbers:
        raise typer.BadParameter("--open needs a lesson, such as 05.")
    config = load_config()
    root, language = require_class_folder(config), config.language or SOURCE_LANGUAGE
    with using_language(language), lock_class_folder(config):
        sources = [find_lesson(root, number) for number in numbers] or list_outdated_lessons(root)
        if not sources:
            typer.echo(_("There is nothing to merge. To change lesson 05, run `course edit 05`."))
        has_conflicts = False
        for source in dict.fromkeys(sources):
            result = edit_lesson(root, source, language)
            typer.echo(result.message)
            has_conflicts |= result.has_conflicts
    if should_open:
        run_server(root.resolve(), sources[0].relative_to(root), language, options)
    raise typer.Exit(int(has_conflicts))
