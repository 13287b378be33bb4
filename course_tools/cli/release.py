"""`course release`. Its heavy parts are imported only when it runs."""

from collections.abc import Sequence
from os.path import lexists
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from course_lib.i18n import SOURCE_LANGUAGE, _, using_language
from course_lib.material import material_dir
from course_tools.cli.lab import choose_edition
from course_tools.config.course import load_config
from course_tools.config.lock import lock_class_folder
from course_tools.lab.materials import Materials
from course_tools.utils.errors import CourseError
from course_tools.utils.files import write_files
lazy from course_tools.release.autograder import release_autograder
lazy from course_tools.release.browser.edition import create_browser_edition
lazy from course_tools.release.colab import create_colab_release
lazy from course_tools.release.exam.release import ExamOptions, parse_exam_name, release_exam
lazy from course_tools.release.handout import create_handout
lazy from course_tools.release.selection import find_materials, select_units, stage_material
lazy from course_tools.release.website import write_site

_DEFAULT_OUT = {
    "handout": "classifier-course-{language}.zip",
    "colab": "classifier-course-colab-{language}.zip",
    "html": "site",
    "browser": "site",
    "gradescope": "autograder.zip",
    "exam": "{name}-papers",
}


def release(
    lang: Annotated[
        str | None,
        typer.Option(help="The edition: en or ko.", show_default="that of course.toml, else en"),
    ] = None,
    lessons: Annotated[str | None, typer.Option(help="Such as 1-7 or 1,2,5. Default: all.")] = None,
    out: Annotated[Path | None, typer.Option(help="A new folder, or a new .zip file.")] = None,
    colab: Annotated[
        bool, typer.Option("--colab", help="Make notebooks and a wheel for Google Colab instead.")
    ] = False,
    url: Annotated[
        str | None,
        typer.Option(help="With --colab: the web folder where you will publish the wheel."),
    ] = None,
    html: Annotated[
        bool, typer.Option("--html", help="Make a website that works offline instead.")
    ] = False,
    browser: Annotated[
        bool, typer.Option("--browser", help="Make a website that also runs the notebooks instead.")
    ] = False,
    pyodide: Annotated[
        Path | None,
        typer.Option(
            help="With --browser: an unpacked Pyodide distribution, for the site to serve itself.",
            show_default="Pyodide's CDN",
        ),
    ] = None,
    gradescope: Annotated[
        bool, typer.Option("--gradescope", help="Make a Gradescope autograder instead.")
    ] = False,
    exam: Annotated[
        bool, typer.Option("--exam", help="Write an exam paper for each student instead.")
    ] = False,
    name: Annotated[
        str | None,
        typer.Option(help="With --exam: its name. Each has other numbers.", show_default="exam"),
    ] = None,
    questions: Annotated[
        str | None,
        typer.Option(help="With --exam, for --lessons: just these, such as 02.1,02.3,05.4."),
    ] = None,
    roster: Annotated[
        Path | None,
        typer.Option(help="With --exam: who sits it.", show_default="that of course.toml"),
    ] = None,
) -> None:
    """Make a handout for students, with no solutions, sources or instructor notes."""
    kind = _choose_kind(
        colab=colab and not exam, html=html, browser=browser, gradescope=gradescope, exam=exam
    )
    if url is not None and not colab:
        raise typer.BadParameter("--url goes with --colab.")
    if pyodide is not None and not browser:
        raise typer.BadParameter("--pyodide goes with --browser.")
    if not exam and (name or questions or roster):
        raise typer.BadParameter("--name, --questions and --roster go with --exam.")
    config = load_config()
    language = choose_edition(lang or config.language)
    with using_language(config.language or SOURCE_LANGUAGE), lock_class_folder(config):
        name = parse_exam_name(name or "exam")
        out = (out or Path(_DEFAULT_OUT[kind].format(language=language, name=name))).expanduser()
        # A website's directory takes one edition after another, and rejects one that it has.
        if lexists(out) and not (html or browser):
            problem = _("{out} exists already. Remove it, or choose another --out.")
            raise CourseError(problem.format(out=out))
        materials = find_materials(material_dir(), config)
        if exam:
            options = ExamOptions(name, lessons, questions, lang, roster, colab, url)
            lines = release_exam(materials, options, out)
        else:
            written = _write_release(
                kind,
                materials,
                lessons,
                language,
                out,
                url,
                pyodide and pyodide.expanduser(),
                config.packages,
            )
            lines = [_("wrote {path}").format(path=written)]
    typer.echo("\n".join(lines))


def _choose_kind(**flags: bool) -> str:
    chosen = [kind for kind, given in flags.items() if given]
    if len(chosen) > 1:
        raise typer.BadParameter(f"Choose one of --{' and --'.join(chosen)} at a time.")
    return chosen[0] if chosen else "handout"


def _write_release(
    kind: str,
    materials: Materials,
    lessons: str | None,
    language: str,
    out: Path,
    url: str | None,
    pyodide: Path | None,
    packages: Sequence[str],
) -> Path:
    units = select_units(lessons, materials)
    if kind == "gradescope":
        release_autograder(materials, units, out)
        return out
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary_directory:
        material = Path(temporary_directory, "material")
        notebooks = stage_material(materials, language, units, material)
        if kind == "html":
            return write_site(out, language, notebooks, material)
        if kind == "browser":
            edition = create_browser_edition(material, language, notebooks, packages, pyodide)
            for warning in edition.warnings:
                typer.echo(warning, err=True)
            return write_site(out, language, notebooks, material, edition.files)
        if kind == "colab":
            write_files(create_colab_release(material, language, notebooks, url, packages), out)
        else:
            write_files(create_handout(material, language, notebooks, packages), out)
    return out
