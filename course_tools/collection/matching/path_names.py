"""The possible student names in a typed path: what is left without the names of the work."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from course_lib.i18n import LANGUAGES
from course_tools.collection.archives import is_zip
from course_tools.lms.base import InputFile
from course_tools.lms.nbgrader import SUBMITTED_DIRECTORY
from course_tools.models import PathParts, StudentMatch
from course_tools.syllabus import TITLES
from course_tools.utils.names import ATTEMPT_WORDS, has_hangul, is_short_number

_EXERCISES = "|".join(
    rf"(?:0?{int(number)}.)?{'.'.join(words)}" for number, *words in (n.split("_") for n in TITLES)
)
# The names under which an exercise is released or first saved.
_WORK_NAME = re.compile(
    rf"(?i)(?<![^\W_])(?:(?:{_EXERCISES})(?:_v\d+)?|hw(?:[ _-]?\d{{1,2}})?|untitled\d*)(?![^\W_])"
)
# What browsers, Jupyter, Colab and file managers add to a copy. Colab's download has _ for spaces.
_COPY_AFFIX = re.compile(
    r"(?i)\(\d{1,2}\)|-Copy\d+$|(?<![^\W_])Copy[ _]of[ _]|(?:[._]ipynb)?의[ _]사본"
    r"|(?: -)? (?:copy|복사본)(?: \d+)?$"
)
_KOREAN_ATTEMPT_WORDS = "|".join(sorted(filter(has_hangul, ATTEMPT_WORDS)))
# Where an attempt word may start without a separator: in kimFinal, or after a full Korean name.
_IMPLICIT_BOUNDARY = re.compile(
    rf"(?<=[a-z])(?=[A-Z])|(?<=[가-힣]{{3}})(?=(?:{_KOREAN_ATTEMPT_WORDS})\d*$)"
)
_FIELD = re.compile(r"[^_-]+")
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class PathName:
    """One part of a path."""

    directory: PathParts  # The directory or zip that it names; empty for the file itself.
    text: str  # What may be a student's name, if anything.
    spellings: tuple[str, ...] = ()  # To look up in a roster, the fullest first.

    @property
    def key(self) -> str:
        return _normalize_words(self.text)

    @property
    def is_zip(self) -> bool:
        return bool(self.directory) and is_zip(self.directory[-1])


class PathNameExtractor:
    """Ignores text that is in the path of every notebook of an exercise."""

    def __init__(self, notebooks: list[InputFile]) -> None:
        self._shared_fields = _find_shared_tokens(notebooks, _FIELD)
        self._shared_words = _find_shared_tokens(notebooks, _WORD)
        # Unless it is all that some notebook has: kim/ may hold nothing but two attempts.
        for file in notebooks:
            innermost = next(filter(None, reversed(_strip_parts(file))), "")
            if not self.get_names(file) and (not file.typed_text or file.matches_cell(innermost)):
                self._shared_fields -= set(_list_tokens([innermost], _FIELD))

    def get_parts(self, file: InputFile) -> list[PathName]:
        names = []
        for depth, stripped in enumerate(_strip_parts(file), file.root_depth + 1):
            text = self._remove_shared_fields(stripped)
            spellings = [stripped, text, _remove_tokens(stripped, _WORD, self._shared_words)]
            if not is_short_number(base := strip_attempt_words(stripped)):  # 7 in try_7 is no ID.
                spellings.append(base)
            directory = file.parts[:depth] if depth < len(file.parts) else ()
            names.append(PathName(directory, text, tuple(spellings)))
        return names

    def get_names(self, file: InputFile) -> list[PathName]:
        return [name for name in self.get_parts(file) if name.key]

    def _remove_shared_fields(self, stripped: str) -> str:
        text = _remove_tokens(stripped, _FIELD, self._shared_fields)
        return stripped if re.fullmatch(r"\d{1,3}", text) else text  # student_1 is clearer than 1.


def get_root_name(file: InputFile) -> PathName:
    """Return the name of the input, which is a student's if it holds nobody else's work."""
    name = strip_zip_suffix(file.parts[0]) if len(file.parts) > 1 else get_stem(file.parts[0])
    return PathName(file.parts[:1], strip_work_names(name) or name, (strip_work_names(name),))


def create_nameless_match(file: InputFile) -> StudentMatch:
    """Use the path as the name, so that two students are never merged."""
    *directories, filename = file.relative_parts
    name = "/".join([*map(strip_zip_suffix, directories), get_stem(filename)])
    return StudentMatch(("nameless", str(id(file))), name)


def get_stem(filename: str) -> str:
    return re.sub(r"(?i)\.(?:ipynb|tar)$", "", PurePosixPath(filename).stem)


def strip_zip_suffix(part: str) -> str:
    return re.sub(r"(?i)\.zip$", "", part)


def strip_work_names(text: str) -> str:
    """Remove the name of the exercise and the affixes of a copy from `text`.

    >>> strip_work_names("Anna Lee_hw2 (1)"), strip_work_names("02_precision_recall-Copy1")
    ('Anna Lee', '')
    """
    return _trim_separators(_WORK_NAME.sub("", _COPY_AFFIX.sub("", text)))


def strip_attempt_words(text: str) -> str:
    """Return the case-folded words of `text` that do not name a version of the work.

    >>> strip_attempt_words("AnnaLeeFinal_v2"), strip_attempt_words("김수정최종")
    ('anna lee', '김수정')
    """
    words = _WORD.findall(_IMPLICIT_BOUNDARY.sub(" ", text).casefold())
    return " ".join(
        word
        for word in words
        if word.rstrip("0123456789") not in ATTEMPT_WORDS and not re.match(r"v\d", word)
    )


def _strip_parts(file: InputFile) -> list[str]:
    *directories, filename = file.relative_parts
    ignored = {"exercises", "solutions"}
    ignored |= {SUBMITTED_DIRECTORY, *(() if ignored.isdisjoint(directories) else LANGUAGES)}
    texts = ["" if name in ignored else strip_zip_suffix(name) for name in directories]
    return [strip_work_names(text) for text in (*texts, get_stem(filename))]


def _find_shared_tokens(notebooks: list[InputFile], token: re.Pattern[str]) -> set[str]:
    """Return the tokens that every notebook of an exercise has, wherever one has them."""
    notebook_counts = Counter(file.exercise for file in notebooks)
    counts = Counter(
        (text, file.exercise)
        for file in notebooks
        for text in set(_list_tokens(_strip_parts(file), token))
    )
    partial = {text for (text, name), count in counts.items() if count < notebook_counts[name]}
    return {text for (text, _name), count in counts.items() if count > 1} - partial


def _list_tokens(texts: Iterable[str], token: re.Pattern[str]) -> list[str]:
    return [_normalize_words(found) for text in texts for found in token.findall(text)]


def _normalize_words(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))


def _remove_tokens(text: str, token: re.Pattern[str], removed: Container[str]) -> str:
    return _trim_separators(
        token.sub(lambda m: "" if _normalize_words(m[0]) in removed else m[0], text)
    )


def _trim_separators(text: str) -> str:
    text = re.sub(r"\(\s*\)|\[\s*\]", "", text)
    text = re.sub(r"([ _-])\1+", r"\1", text).strip(" _-.,")
    return text if _WORD.search(text) else ""
