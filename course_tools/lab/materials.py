"""The files that students get: the course's, overlaid with those of a class folder."""

from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath

from course_lib.i18n import using_language
from course_lib.material import get_unit_number
from course_tools.config.course import CourseConfig
from course_tools.lab.customization import add_contents, set_key_points, set_notebook_points
from course_tools.syllabus import (
    OPENING_LESSON,
    UNITS,
    get_notebook_path,
    is_for_exams,
    list_exercise_sources,
    list_lesson_sources,
    read_project,
)
from course_tools.utils.data_files import find_data_files
from course_tools.utils.files import Files

Notebooks = Sequence[PurePosixPath]


class Materials(dict[str, Path]):
    """Maps each unit that has questions to the directory that holds its key."""

    def __init__(self, course_directory: Path, config: CourseConfig) -> None:
        self.course_directory, self.config = course_directory, config
        self.project = read_project(course_directory)
        # A handout has no sources, and lists its units.
        units = self.project.get("tool", {}).get("course", {}).get("units", UNITS)
        self.sources: dict[Path, Path] = {}  # The directory in which each source is built.
        self._class_notebooks: set[tuple[str, str]] = set()
        for root in filter(None, (course_directory, config.own_material)):
            lessons, exercises = list_lesson_sources(root), list_exercise_sources(root)
            if root == config.own_material:
                # A built set keeps a number that a later release of the course also uses.
                built = {get_unit_number(s.stem) for s in exercises if _has_key(root, s.stem)}
                units = [unit for unit in units if get_unit_number(unit) not in built]
                self.sources = {s: r for s, r in self.sources.items() if s.stem in units}
                self._class_notebooks = {("notebooks", source.stem) for source in lessons}
                self._class_notebooks |= {("exercises", source.stem) for source in exercises}
            self.sources |= dict.fromkeys([*lessons, *exercises], root)
            units = [*units, *(source.stem for source in [*lessons, *exercises])]
        self.units: list[str] = sorted(set(units))
        self.exam_units = {source.stem for source in self.sources if is_for_exams(source)}
        for unit in self.units:
            if config.own_material and ("exercises", unit) in self._class_notebooks:
                self[unit] = config.own_material
            elif _has_key(course_directory, unit) or unit in self.exam_units:
                self[unit] = course_directory

    def get_root(self, notebook: PurePosixPath) -> Path:
        """Return the class folder if it has the source of `notebook` and has built it."""
        root = self.config.directory
        has_source = (notebook.parts[0], notebook.stem) in self._class_notebooks
        return root if has_source and (root / notebook).is_file() else self.course_directory

    def list_notebooks(self, language: str, units: Collection[str] | None = None) -> Notebooks:
        """List the built lessons and exercises of `units` (default: all) in `language`."""
        paths = (
            get_notebook_path(kind, unit, language)
            for kind in ("notebooks", "exercises")
            for unit in self.units
            if (units is None or unit in units) and unit not in self.exam_units
        )
        return [path for path in paths if (self.get_root(path) / path).is_file()]

    def read_files(self, language: str, units: Collection[str] | None = None) -> Files:
        """Return the notebooks, keys and data files of `units`, with the class's points."""
        files: Files = {}
        for path in self.list_notebooks(language, units):
            root, points = self.get_root(path), self.config.get_points(path.stem)
            files[path] = (root / path).read_bytes()
            with using_language(language):
                if path.parts[0] == "exercises" and points:
                    files[path] = set_notebook_points(files[path], points)
                elif path.stem == OPENING_LESSON:
                    files[path] = add_contents(files[path], self._list_new_lessons(language))
            if _has_key(root, path.stem):
                key_path = PurePosixPath("keys", f"{path.stem}.json")
                files[key_path] = set_key_points((root / key_path).read_bytes(), points)
            for destination, origin in find_data_files(root, path).items():
                files[destination] = (root / origin).read_bytes()
        return files

    def _list_new_lessons(self, language: str) -> list[Path]:
        units = {unit for _kind, unit in self._class_notebooks if unit not in UNITS}
        paths = self.list_notebooks(language, units)
        return [self.get_root(path) / path for path in paths if path.parts[0] == "notebooks"]


def _has_key(root: Path, unit: str) -> bool:
    return (root / "keys" / f"{unit}.json").is_file()
