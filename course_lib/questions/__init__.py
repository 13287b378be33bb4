"""`check`, and the kinds of question. The questions themselves stand in `sources/exercises/`."""

# ruff: noqa: F401
from course_lib.i18n import Text
from course_lib.questions.catalog import find_question, question_set, question_sets
from course_lib.questions.checking import check, hint, practice, progress
from course_lib.questions.choices import Choice, Choices
from course_lib.questions.drawing import draw_question, given_code
from course_lib.questions.function import Function
from course_lib.questions.model import (
    NOT_ATTEMPTED,
    NOT_YET,
    RIGHT,
    WRITTEN,
    Mistake,
    Question,
    QuestionSet,
    Verdict,
)
from course_lib.questions.procedure import Procedure
from course_lib.questions.values import Number, Numbers, Reviewed
from course_lib.questions.written import Written
