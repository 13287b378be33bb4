"""Comparing names and IDs, ignoring case, spacing and punctuation."""

import re
import unicodedata
from functools import lru_cache

# Words that name a version of the work or the work itself, and never a person.
ATTEMPT_WORDS = frozenset(
    "again assignment attempt backup corrected draft done edited final first fixed homework "  # noqa: SIM905
    "late latest new old original redo resubmission resubmit resubmitted revised revision "
    "second submission submit submitted try update updated version "
    "과제 수정 수정본 재제출 제출 제출본 진짜최종 초안 최종 최종본".split()
)


def split_words(text: str) -> list[str]:
    """Split `text` into case-folded runs of letters and of digits.

    >>> split_words("Lee, Anna_20271234김")
    ['lee', 'anna', '20271234', '김']
    """
    return re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())


@lru_cache(maxsize=100_000)
def normalize_name(text: str) -> str:
    """Join the words of `text`, without leading zeros, which Excel drops from an ID."""
    return "".join(split_words(text)).lstrip("0")


def get_name_words(text: str) -> set[str]:
    """Return the words that can be part of a name: no numbers and no initials."""
    return {word for word in split_words(text) if len(word) > 1 and not word.isdecimal()}


def is_short_number(text: str) -> bool:
    """Return whether `text` could be a week's or a row's number as well as an ID."""
    return text.isdecimal() and len(text) < 5


def has_hangul(text: str) -> bool:
    return bool(re.search("[가-힣]", text))


@lru_cache(maxsize=100_000)
def get_name_variants(name: str) -> frozenset[str]:
    """Normalize `name` with the family name first or last.

    >>> sorted(get_name_variants("Lee, Anna"))
    ['annalee', 'leeanna']
    """
    words = split_words(name)[:10]
    rotations = ("".join(words[index:] + words[:index]) for index in range(len(words)))
    return frozenset(map(normalize_name, rotations)) - {""}


def contains_name(text: str, name: str) -> bool:
    """Return whether `text` is `name`, or has all its words among others."""
    name_words = set(split_words(name))
    is_same = normalize_name(text) in get_name_variants(name)
    return is_same or set() < name_words <= set(split_words(text))
