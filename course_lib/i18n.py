"""The language of figures, widgets, feedback and messages."""

import gettext
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LOCALE_DIR = Path(__file__).parent / "locale"
DOMAIN = "course"
SOURCE_LANGUAGE = "en"
# Each edition, with the locale of its JupyterLab language pack.
LANGUAGES = {"en": "en", "ko": "ko_KR"}
_NOTEBOOK_DIRECTORIES = {"notebooks", "exercises", "solutions"}
_SET_LANGUAGE_LINE = re.compile(rb'"set_language\(\\"(%b)\\"\)' % "|".join(LANGUAGES).encode())


def _detect_language() -> str:
    """Return the language of the notebook that is running, whose first cell may be skipped."""
    with suppress(KeyError, OSError):
        # Jupyter's server gives a kernel the path of its notebook.
        notebook = Path(os.environ["JPY_SESSION_NAME"]).read_bytes()
        if choice := _SET_LANGUAGE_LINE.search(notebook):
            return choice[1].decode()
    with suppress(OSError):
        # Other editors at least start it in the notebook's folder.
        directory = Path.cwd()
        if directory.name in LANGUAGES and directory.parent.name in _NOTEBOOK_DIRECTORIES:
            return directory.name
    return SOURCE_LANGUAGE


_language = _detect_language()
# Explorers draw in a thread of their own, which must not change the language of a running cell.
_context_language: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def _load_catalog(language: str) -> gettext.NullTranslations:
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, LOCALE_DIR, [language])


class Text(str):
    """A message that carries its own translations, as the texts of a question do.

    >>> with using_language("ko"):
    ...     _(Text("Recall", ko="재현율"))
    '재현율'
    """

    translations: dict[str, str]

    def __new__(cls, text: str, /, **translations: str) -> "Text":
        self = super().__new__(cls, text)
        self.translations = translations
        return self


def _(message: str) -> str:
    """Translate a message into the current language."""
    if isinstance(message, Text):
        return message.translations.get(get_language(), str(message))
    return _load_catalog(get_language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate a message whose wording depends on a count."""
    return _load_catalog(get_language()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for translation now, to be passed to `_` when it is shown."""
    return message


def get_language() -> str:
    """Return the current language's code."""
    return _context_language.get() or _language


def _validate_language(language: str) -> str:
    if language not in LANGUAGES:
        raise ValueError(
            _("There is no edition in {language!r}. Choose one of: {choices}.").format(
                language=language, choices=", ".join(LANGUAGES)
            )
        )
    return language


def set_language(language: str) -> None:
    """Show figures, widgets, feedback and messages in English ("en") or Korean ("ko")."""
    global _language
    if _context_language.get():
        _context_language.set(_validate_language(language))
    else:
        _language = _validate_language(language)


@contextmanager
def using_language(language: str) -> Iterator[None]:
    """Switch the language until the block ends, in this thread alone."""
    token = _context_language.set(_validate_language(language))
    try:
        yield
    finally:
        _context_language.reset(token)
