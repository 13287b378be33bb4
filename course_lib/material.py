"""Where the built course is: at the top of a checkout, or beside this package once installed."""

from pathlib import Path

PACKAGE_DIR = Path(__file__).resolve().parent
PACKAGED_MATERIAL = PACKAGE_DIR.with_name("course_material")
# In a work folder: the keys of every handout that it was opened with.
STORED_KEYS_DIRECTORY = ".course-keys"

# The font for Hangul, by weight. An English handout leaves its folder out.
HANGUL_FAMILY = "Course Hangul"
FONT_DIR = PACKAGE_DIR / "fonts"
HANGUL_FONTS = {400: FONT_DIR / "CourseHangul-Regular.otf", 700: FONT_DIR / "CourseHangul-Bold.otf"}


def get_unit_number(name: str) -> str:
    """Return the number of the unit `name`, which may already be a number.

    >>> get_unit_number("02_precision_recall"), get_unit_number("02")
    ('02', '02')
    """
    return name.partition("_")[0]


def get_question_unit(question_id: str) -> str:
    """Return the number of the unit that has `question_id`, such as "02" for "02.3"."""
    return question_id.partition(".")[0]


def material_dir() -> Path:
    """Return the folder that holds `notebooks/`, `exercises/` and `keys/`."""
    return PACKAGED_MATERIAL if PACKAGED_MATERIAL.is_dir() else PACKAGE_DIR.parent
