"""Building `notebooks/`, `exercises/`, `solutions/` and `keys/`, for the course or a class."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import nbformat
from nbformat import NotebookNode

from course_lib.i18n import LANGUAGES, SOURCE_LANGUAGE, _, using_language
from course_lib.material import STORED_KEYS_DIRECTORY, get_unit_number
from course_tools.authoring.execution import execute_notebook
from course_tools.authoring.exercises import create_exercise_notebook, create_solution_notebook
from course_tools.authoring.imports import validate_imports, validate_installed
from course_tools.authoring.keys import can_have_key, is_stale, render_key_files
from course_tools.authoring.layout import find_layout_errors, list_sources
from course_tools.authoring.lessons import create_lesson_notebook
from course_tools.authoring.sources import SourceError, read_edition
from course_tools.authoring.validation import validate_data, validate_exercise, validate_lesson
from course_tools.config.course import CourseConfig
from course_tools.syllabus import MODEL_ANSWERS, get_notebook_path, is_for_exams, is_lesson
from course_tools.utils.data_files import find_data_files
from course_tools.utils.errors import CourseError
from course_tools.utils.files import write_if_changed
from course_tools.utils.notebooks import InvalidFileError, fingerprint_sources, read_notebook

_NOTEBOOK_FACTORIES = {
    "notebooks": create_lesson_notebook,
    "exercises": create_exercise_notebook,
    "solutions": create_solution_notebook,
}


@dataclass(frozen=True)
class Target:
    """One built notebook."""

    root: Path
    kind: str  # "notebooks", "exercises" or "solutions".
    source: Path
    language: str

    @property
    def relative_path(self) -> PurePosixPath:
        return get_notebook_path(self.kind, self.source.stem, self.language)

    @property
    def path(self) -> Path:
        return self.root / self.relative_path

    def render(self) -> NotebookNode:
        """Return the notebook without outputs."""
        edition = read_edition(self.source, self.language)
        with using_language(self.language):
            notebook = _NOTEBOOK_FACTORIES[self.kind](edition, self.source)
        fingerprint = fingerprint_sources(cell.source for cell in notebook.cells)
        notebook.metadata.setdefault("course", {})["built"] = fingerprint
        return notebook


def list_targets(root: Path, names: Sequence[str] = ()) -> list[Target]:
    """List the notebooks, in every language, of the sources in `root` that `names` selects."""
    return [*_list_targets_of(source, root) for source in _select_sources(root, names)]


def _select_sources(root: Path, names: Sequence[str]) -> list[Path]:
    """Select the sources whose NAME or DIRECTORY/NAME starts with one of `names`, or all."""
    prefixes = tuple(name.zfill(2) if name.isdecimal() else name for name in names) or ("",)
    return [
        source
        for source in list_sources(root)
        if source.stem.startswith(prefixes)
        or f"{source.parent.name}/{source.stem}".startswith(prefixes)
    ]


def _list_targets_of(
    source: Path, root: Path, solution_languages: Collection[str] = LANGUAGES
) -> list[Target]:
    if is_lesson(source):
        return [Target(root, "notebooks", source, language) for language in LANGUAGES]
    exercises = [Target(root, "exercises", source, language) for language in LANGUAGES]
    solutions = [Target(root, "solutions", source, language) for language in solution_languages]
    return solutions if is_for_exams(source) else exercises + solutions


def build_sources(
    root: Path, config: CourseConfig, names: Sequence[str] = ()
) -> Iterator[Path | CourseError]:
    """Yield each file that changed, and the first error of each source that failed to build."""
    for name in names or [""]:
        if not _select_sources(root, [name]):
            problem = _(
                "No source matches {pattern}. To change a lesson, copy it with "
                "`course edit 05`. An exercise set is a file such as sources/20_spam.py."
            )
            raise CourseError(problem.format(pattern=root / "sources" / f"{name}*"))
    validate_installed(config.packages)
    layout_errors = find_layout_errors(config)
    for source in _select_sources(root, names):
        if source not in layout_errors:
            try:
                yield from _build_source(source, root, config)
            except CourseError as error:
                yield error


def _build_source(source: Path, root: Path, config: CourseConfig) -> list[Path]:
    """Write all the files of `source`, or none if it has an error. Return those that changed."""
    validate_imports(source, config.packages)
    if is_lesson(source):
        validate_lesson(source)
    else:
        validate_exercise(source, root)
    languages = [config.language or SOURCE_LANGUAGE] if config.own_material else LANGUAGES
    targets = _list_targets_of(source, root, languages)
    for target in targets:
        if target.path.exists() and not is_unmodified(target.path):
            problem = _(
                "{path} was edited after it was built, so it was left alone. Move it somewhere "
                "safe, then build again."
            )
            raise SourceError(problem.format(path=target.path))
    files = render_key_files(source, root)
    key = files.get(root / "keys" / f"{source.stem}.json")
    keys = {PurePosixPath(STORED_KEYS_DIRECTORY, f"{source.stem}.json"): key} if key else {}
    if config.own_material:  # For notebooks that are opened in the class folder.
        files |= {root / path: content for path, content in keys.items()}
    for target in targets:
        notebook = target.render()
        if target.kind != "exercises":
            # A solution runs with the data files of its exercise.
            student = (
                target if is_lesson(source) else Target(root, "exercises", source, target.language)
            )
            text = "\n".join(cell.source for cell in student.render().cells)
            path = student.relative_path
            validate_data(source, root, path, text)
            origins = find_data_files(root, path, text)
            data = {name: (root / origin).read_bytes() for name, origin in origins.items()}
            execute_notebook(notebook, source, keys | data, path.parent)
        files[target.path] = serialize_notebook(notebook)
    _remove_obsolete_files(source, root, files)
    return [path for path, content in files.items() if write_if_changed(path, content)]


def _remove_obsolete_files(source: Path, root: Path, current: Collection[Path]) -> None:
    """Remove what was built under the same number before `source` was renamed or moved."""
    pattern = f"{get_unit_number(source.stem)}_*"
    for directory in (
        ("keys", f"keys/{MODEL_ANSWERS}", STORED_KEYS_DIRECTORY) if can_have_key(source) else ()
    ):
        for path in {*root.glob(f"{directory}/{pattern}.json")}.difference(current):
            path.unlink()
    for kind in ["notebooks"] if is_lesson(source) else ["exercises", "solutions"]:
        for path in {*root.glob(f"{kind}/**/{pattern}.ipynb")}.difference(current):
            if is_unmodified(path):
                path.unlink()


def serialize_notebook(notebook: NotebookNode) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()


def is_unmodified(path: Path) -> bool:
    """Return whether the cells of the notebook at `path` are those that the build wrote."""
    try:
        return read_notebook(path).is_unmodified
    except InvalidFileError:
        return False


def validate_built(source: Path, root: Path, language: str | None = None) -> None:
    """Raise `CourseError` if the key of `source`, or its notebook in `language`, is stale.

    Compares contents, since git and copying do not preserve modification times.
    """
    stale = [
        target.path
        for target in _list_targets_of(source, root, solution_languages=())
        if target.language == language
        and _read_fingerprint(target.path) != target.render().metadata["course"]["built"]
    ]
    if can_have_key(source) and is_stale(source, root):
        stale.append(root / "keys" / f"{source.stem}.json")
    if stale:
        names = ", ".join(path.relative_to(root).as_posix() for path in stale)
        problem = _("Run `course build` first. These are older than their sources: {names}")
        raise CourseError(problem.format(names=names))


def _read_fingerprint(path: Path) -> str | None:
    try:
        return read_notebook(path).build_metadata.get("built")
    except InvalidFileError:
        return None
