"""Selecting an exam's questions."""

import re
from collections.abc import Mapping, Sequence

from course_lib.i18n import _
from course_lib.questions.keys import Key
from course_tools.catalog.packed_key import PackedKey
from course_tools.config.course import parse_question_id
from course_tools.lab.materials import Materials
from course_tools.utils.errors import CourseError


def parse_questions(text: str) -> list[str]:
    """Parse the value of --questions.

    >>> parse_questions("2.3, Q02.1 20.1")
    ['02.3', '02.1', '20.1']
    """
    question_ids = [parse_question_id(part) for part in re.findall(r"[^\s,]+", text)]
    if not question_ids or "" in question_ids:
        raise CourseError(_("Name the questions like this: --questions 02.1,02.3,05.4"))
    return list(dict.fromkeys(question_ids))


def select_questions(
    materials: Materials,
    exam_name: str,
    packed_keys: Mapping[str, PackedKey],
    named_ids: Sequence[str],
) -> dict[str, float]:
    """Return the points of each question on the paper: those of course.toml, or else its own.

    A question that does not vary is the homework's, whose key students have. So it is selected
    only if it is in `named_ids`, or in a set that is reserved for exams.
    """
    keys = {number: Key(packed) for number, packed in sorted(packed_keys.items())}
    questions = {q.id: q for key in keys.values() for q in key.at().questions}
    for unknown in (question_id for question_id in named_ids if question_id not in questions):
        problem = _("There is no question {question!r}. Choose one of: {choices}.")
        raise CourseError(problem.format(question=unknown, choices=", ".join(questions)))
    selected = [
        q
        for q in questions.values()
        if (
            q.id in named_ids
            if named_ids
            else keys[q.unit].varies(q) or keys[q.unit].name in materials.exam_units
        )
    ]
    if not selected:
        raise CourseError(
            _(
                "None of these sets has a question with new numbers. To ask questions that are "
                "the same on every paper, name them with --questions."
            )
        )
    points = materials.config.get_points(exam_name)
    return {question.id: points.get(question.id, question.points) for question in selected}
