"""The Typer application that every `course` command runs in, with the one error handler."""

import sys
from io import TextIOWrapper
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from course_lib.material import material_dir
from course_tools.syllabus import read_project
from course_tools.utils.errors import CourseError


class _CourseGroup(TyperGroup):
    def invoke(self, context: Any) -> Any:
        """Run a command. An error of the user or the system exits with status 1 and a message."""
        # A pipe on Windows can have a narrow encoding, such as cp1252.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(context)
        except CourseError as error:
            message = str(error)
        except OSError as error:
            message = ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
        typer.echo(message, err=True)
        raise typer.Exit(1)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        typer.echo(f"course {read_project(material_dir())['project']['version']}")
        raise typer.Exit


def create_application() -> typer.Typer:
    """Create an application with `--version` and no commands."""
    application = typer.Typer(
        cls=_CourseGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )

    @application.callback()
    def course(
        version: Annotated[
            bool,
            typer.Option(
                "--version", callback=_print_version, is_eager=True, help="Show the version."
            ),
        ] = False,
    ) -> None:
        """A Jupyter course on evaluating classifiers."""

    return application
