"""Identifying an exam paper from a notebook's cells."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import batched

from course_tools.catalog.exam import Exam, Paper, hash_text
from course_tools.utils.notebooks import Notebook

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # They spell no words, and Excel reads none as a number.
CODE_PATTERN = re.compile(rf"EXAM(?:-[{CODE_LETTERS}]{{4}}){{3}}")


def format_code(letters: Sequence[str]) -> str:
    """Format twelve `letters` as a paper's code.

    >>> format_code("BCDFGHJKLMNP")
    'EXAM-BCDF-GHJK-LMNP'
    """
    return "-".join(["EXAM", *map("".join, batched(letters, 4, strict=True))])


@dataclass(frozen=True)
class PaperMatch:
    exam: Exam
    paper: Paper
    has_code: bool
    cell_count: int  # How many of the paper's question cells the notebook has.


def match_papers(
    notebook: Notebook, exams: Collection[Exam]
) -> tuple[list[PaperMatch], list[PaperMatch]]:
    """Return the papers that `notebook` may be, and the other papers whose code it has.

    A code is easily retyped, so question cells take precedence. Without a code, all are needed.
    """
    if not exams:
        return [], []
    sources = [cell.source for cell in notebook.cells]
    codes, digests = set(CODE_PATTERN.findall("\n".join(sources))), set(map(hash_text, sources))
    matches = [
        PaperMatch(exam, paper, paper.code in codes, len(digests.intersection(paper.cell_digests)))
        for exam in exams
        for paper in exam.papers
    ]
    with_code = [match for match in matches if match.has_code]
    complete = [match for match in matches if digests.issuperset(match.paper.cell_digests)]
    max_count = max((match.cell_count for match in matches), default=0)
    candidates = [match for match in with_code if match.cell_count == max_count] or complete
    if with_code and not candidates:
        candidates = [match for match in matches if match.cell_count == max_count]
    return candidates, [match for match in with_code if match not in candidates]
