"""The .po files of `sources/locale/`, compiled into one .mo per language."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from course_lib.i18n import DOMAIN, LANGUAGES, LOCALE_DIR, SOURCE_LANGUAGE
from course_tools.utils.files import write_if_changed

# Each catalog, with the directories whose messages it holds. A message goes to the first match.
CATALOGS = {
    "plots": ["course_lib/plots"],
    "explorers": ["course_lib/explorers"],
    "metrics": ["course_lib/metrics"],
    "library": ["course_lib"],
    "authoring": ["course_tools/authoring", "course_tools/lab"],
    "website": ["course_tools/rendering", "course_tools/release/browser"],
    "release": ["course_tools/release"],
    "autograding": ["course_tools/autograding", "course_tools/sandbox"],
    "tools": ["course_tools"],
}
TRANSLATED_LANGUAGES = [language for language in LANGUAGES if language != SOURCE_LANGUAGE]
# A fixed date in the header keeps the .mo file the same from build to build.
_HEADER_DATE = datetime(2027, 1, 1, tzinfo=UTC)
_EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


def read_catalogs(root: Path, language: str) -> dict[Path, Catalog]:
    """Read each .po file of a language."""
    paths = sorted((root / "sources" / "locale" / language).glob("*.po"))
    return {path: read_po(BytesIO(path.read_bytes()), locale=language) for path in paths}


def _extract_messages(root: Path) -> dict[str | tuple[str, ...], str]:
    catalog_names: dict[str | tuple[str, ...], str] = {}
    for name, directories in CATALOGS.items():
        for path in sorted(
            path for directory in directories for path in (root / directory).rglob("*")
        ):
            if path.suffix in _EXTRACTORS:
                for entry in extract_from_file(_EXTRACTORS[path.suffix], path):
                    catalog_names.setdefault(entry[1], name)
    return catalog_names


def _collect_translations(*catalogs: Catalog) -> dict[Any, Any]:
    return {
        message.id: message.string
        for catalog in catalogs
        for message in catalog
        if message.id and is_translated(message)
    }


def render_catalog_files(root: Path, language: str) -> dict[Path, bytes]:
    """Return what each .po file and the .mo file should hold for the code as it is now."""
    translations = _collect_translations(*read_catalogs(root, language).values())
    compiled = Catalog(locale=language, fuzzy=False, creation_date=_HEADER_DATE)
    catalogs = {name: Catalog(locale=language) for name in CATALOGS}
    for message_id, name in _extract_messages(root).items():
        catalogs[name].add(message_id, translations.get(message_id))
        if message_id in translations:
            compiled.add(message_id, translations[message_id])
    files = {}
    for name, catalog in catalogs.items():
        write_po(buffer := BytesIO(), catalog, width=0, omit_header=True)
        files[root / "sources" / "locale" / language / f"{name}.po"] = buffer.getvalue()
    write_mo(buffer := BytesIO(), compiled)
    files[LOCALE_DIR / language / "LC_MESSAGES" / f"{DOMAIN}.mo"] = buffer.getvalue()
    return files


def build_messages(root: Path) -> list[Path]:
    """Bring every catalog up to date with the code; return the files that changed."""
    return [
        path
        for language in TRANSLATED_LANGUAGES
        for path, content in render_catalog_files(root, language).items()
        if write_if_changed(path, content)
    ]
