"""`course build`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from course_lib.i18n import SOURCE_LANGUAGE, _, using_language
from course_lib.material import PACKAGED_MATERIAL, material_dir
from course_tools.authoring.layout import (
    find_layout_errors,
    list_drafts,
    list_sources,
    require_class_folder,
)
from course_tools.config.course import CourseConfig, load_config
from course_tools.config.lock import lock_class_folder
from course_tools.utils.errors import CourseError
lazy from course_tools.authoring.build import build_sources, validate_built
lazy from course_tools.authoring.editing import list_outdated_lessons
lazy from course_tools.authoring.messages import build_messages


def build(
    names: Annotated[
        list[str] | None,
        typer.Argument(help="Build only these, such as 05, lessons/05 or exercises/02."),
    ] = None,
) -> None:
    """Build notebooks and keys from sources/: your own in a class folder, else the course's."""
    config = load_config()
    if material_dir() == PACKAGED_MATERIAL:
        require_class_folder(config)
    root = config.own_material or material_dir()
    with using_language(config.language or SOURCE_LANGUAGE), lock_class_folder(config):
        has_failed = False
        for result in _run_steps(root, config, names or []):
            if isinstance(result, Path):
                result = _("wrote {path}").format(path=result.relative_to(root))
            has_failed |= isinstance(result, CourseError)
            typer.echo(str(result), err=isinstance(result, CourseError))
    raise typer.Exit(int(has_failed))


def _run_steps(
    root: Path, config: CourseConfig, names: list[str]
) -> Iterator[Path | str | CourseError]:
    """Yield each file that was written, each notice and each error."""
    yield from find_layout_errors(config).values()
    for path in list_drafts(root):
        yield _("Skipped {path}, since its name starts with an underscore.").format(path=path)
    if not config.own_material:
        yield from build_messages(root)
    yield from build_sources(root, config, names)
    for source in list_outdated_lessons(root):
        yield _(
            "{path}: the course's version of this lesson has changed since you copied it. "
            "To merge those changes into your copy, run `course edit`."
        ).format(path=source)


@contextmanager
def open_class_folder(config: CourseConfig, language: str) -> Iterator[None]:
    """Lock the class folder for `course lab`, and warn of each source that it will not show."""
    with lock_class_folder(config):
        errors = find_layout_errors(config)
        for source in list_sources(config.own_material) if config.own_material else ():
            try:
                validate_built(source, config.directory, language)
            except CourseError as error:
                errors.setdefault(source, error)
        for message in errors.values():
            typer.echo(str(message), err=True)
        yield
