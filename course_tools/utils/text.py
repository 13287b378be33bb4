"""Decoding and cleaning text from users' files."""

import re

lazy from charset_normalizer import from_bytes


def detect_encoding(content: bytes, candidates: list[str]) -> str:
    """Return UTF-8 if `content` is valid in it, otherwise the best of `candidates`."""
    matches = from_bytes(content, cp_isolation=["utf_8", *candidates], threshold=1.0)
    encodings = [name for match in matches for name in match.could_be_from_charset]
    return min(encodings, key="utf_8".__ne__, default="utf_8")


def strip_control_characters(text: str) -> str:
    """Replace control characters, which would act on a terminal, with spaces."""
    return text if text.isprintable() else re.sub(r"[\x00-\x1f\x7f]+", " ", text)
