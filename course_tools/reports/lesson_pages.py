"""The lessons that the class report links to, as pages: a browser cannot open a notebook."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from course_lib.i18n import LANGUAGES, LOCALE_DIR, get_language, using_language
from course_lib.material import material_dir
from course_tools import rendering
from course_tools.output_files import LESSONS
from course_tools.rendering.notebook import render_notebook_page
from course_tools.syllabus import get_notebook_path
from course_tools.utils.cache import get_cached_bytes


def render_lesson_pages(exercise_names: Iterable[str]) -> dict[str, tuple[str, bytes]]:
    """Return the relative path and the page of each exercise that has a lesson, by its name."""
    lessons = dict(filter(None, map(_find_lesson, sorted(exercise_names))))
    urls = {path: quote(f"{path.stem}.html") for path in lessons}
    # Any installation or edit of the renderer or the translations outdates the cached pages.
    directory = Path(rendering.__file__).parent
    renderer = [*directory.glob("*.py"), *directory.glob("templates/*")]
    renderer += LOCALE_DIR.rglob("*.mo")
    pages = {}
    for path, language in lessons.items():
        with using_language(language):
            page = get_cached_bytes(
                f"{path.stem}.{language}.html",
                sorted([material_dir() / path, *renderer]),
                urls,
                partial(render_notebook_page, path, urls),
            )
        pages[path.stem] = f"{LESSONS}/{path.stem}.html", page
    return pages


def _find_lesson(name: str) -> tuple[PurePosixPath, str] | None:
    # The capstone has no lesson, and an installation may have only one edition, or none.
    for kind in ("notebooks", "exercises"):
        for language in (get_language(), *LANGUAGES):
            if (material_dir() / (path := get_notebook_path(kind, name, language))).is_file():
                return path, language
    return None
