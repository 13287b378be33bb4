"""Dates as an LMS writes them, in the language of its site."""

import re
from datetime import datetime
from functools import lru_cache

lazy import dateparser

# A year and a time. Without them, dateparser tries every language for seconds.
_DATE_PATTERN = re.compile(r".{0,60}\d{4}.{1,40}\d:\d\d.{0,20}")
_AMBIGUOUS_DATE = re.compile(r"(?<![\d/.-])\d\d?([/.-])\d\d?\1\d{4}")


@lru_cache(maxsize=4096)
def parse_lms_date(text: str) -> datetime | None:
    """Return a naive time, or None if `text` is unreadable or could be day-first or month-first.

    >>> parse_lms_date("월요일, 4 1월 2027, 10:59 PM"), parse_lms_date("04/01/2027, 22:59")
    (datetime.datetime(2027, 1, 4, 22, 59), None)
    """
    if not _DATE_PATTERN.fullmatch(text) or _AMBIGUOUS_DATE.search(text):
        return None
    return dateparser.parse(text, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]})
