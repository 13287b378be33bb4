"""Jinja templates with autoescaping and translation."""

from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemBytecodeCache,
    PackageLoader,
    StrictUndefined,
)
from jinja2.bccache import Bucket
from markupsafe import Markup

from course_lib.i18n import _, get_language
from course_lib.material import HANGUL_FAMILY
from course_tools.rendering.fonts import MATH_FAMILY, encode_with_fonts
from course_tools.syllabus import CHEAT_SHEET, GLOSSARY, TITLES
from course_tools.utils.cache import get_cache_directory


def get_unit_title(name: str) -> str:
    """Return the title of the unit `name` in the current language.

    >>> get_unit_title("05_thresholds")
    '05 Thresholds'
    >>> get_unit_title("20_spam_filter")
    '20 spam filter'
    """
    if name == CHEAT_SHEET:
        return _("Cheat sheet")
    if name == GLOSSARY:
        return _("Glossary")
    return f"{name[:2]} {_(TITLES[name])}" if name in TITLES else name.replace("_", " ")


class _BytecodeCache(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # A full disk must not cost a grading run.
            super().dump_bytecode(bucket)


class Templates:
    """The `templates/` of one package, which may extend those of this one."""

    def __init__(self, package: str, **filters: Callable[..., Any]) -> None:
        directory = get_cache_directory(f"jinja-{version('jinja2')}")
        self._environment = Environment(
            loader=ChoiceLoader([PackageLoader(package), PackageLoader("course_tools.rendering")]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_BytecodeCache(str(directory)) if directory else None,
        )
        self._environment.globals.update(
            _=_, language=get_language, hangul_family=HANGUL_FAMILY, math_family=MATH_FAMILY
        )
        self._environment.filters.update(filters, unit_title=get_unit_title)

    def render_fragment(self, template: str, **values: Any) -> Markup:
        """Render `template` in the current language."""
        return Markup(self._environment.get_template(template).render(values))

    def load_macros(self, template: str) -> Any:
        """Return the macros of `template`, as attributes."""
        return self._environment.get_template(template).module

    def render_page(self, template: str, **values: Any) -> bytes:
        """Render a `template` that extends page.html, and return the whole file."""
        return encode_with_fonts(self._environment.get_template(template).render(values))


TEMPLATES = Templates("course_tools.rendering")
