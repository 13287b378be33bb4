"""A page for each written question, on which its answers are graded with a rubric."""

from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256
from urllib.parse import quote

from course_lib.i18n import get_language
from course_lib.material import get_question_unit, get_unit_number
from course_lib.questions import NOT_ATTEMPTED
from course_tools.config.course import CourseConfig
from course_tools.gradebook.adjustments import ANY_STUDENT
from course_tools.gradebook.instructor_files import read_adjustments
from course_tools.models import Grade, GradedSubmission, Status
from course_tools.output_files import WRITTEN_ANSWERS
from course_tools.rendering.prose import render_markdown
from course_tools.reports.context import TEMPLATES, ReportContext
from course_tools.reports.statistics import list_written_ids
from course_tools.utils.grouping import group_by

Answer = tuple[GradedSubmission, Grade]


@dataclass(frozen=True)
class WrittenQuestion:
    exercise: str
    id: str
    answers: list[Answer]  # Each student's distinct answers that are not blank, of any attempt.

    @property
    def name(self) -> str:
        """What adjustments.csv calls it. An exam's questions have the IDs of the exercises'."""
        is_in_own_set = get_unit_number(self.exercise) == get_question_unit(self.id)
        return f"Q{self.id}" if is_in_own_set else f"{self.exercise} Q{self.id}"

    @property
    def path(self) -> str:
        return f"{WRITTEN_ANSWERS}/{self.name.replace(' ', '_')}.html"

    @property
    def url(self) -> str:
        return quote(self.path)

    @property
    def waiting_count(self) -> int:
        return sum(grade.needs_manual_grade for _submission, grade in self.answers)


def collect_written_questions(context: ReportContext) -> list[WrittenQuestion]:
    """Return the answered questions of this run's exercises, and all on which a score waits."""
    gradebook = context.gradebook
    overridden = {(g.student_key, g.assignment) for g in gradebook.grades if g.is_overridden}
    submissions = [
        each
        for each in gradebook.attempts
        if isinstance(each, GradedSubmission)
        and (each.is_counted or (each.status == Status.DUPLICATE and not each.is_solution_copy))
        and (each.student_key, gradebook.assignment_names[each.exercise.name]) not in overridden
    ]
    answers: dict[tuple[str, str], dict[tuple[str, str], Answer]] = defaultdict(dict)
    for (name, revision), own in group_by(
        submissions, lambda s: (s.exercise.name, s.exercise.revision)
    ).items():
        written_ids = list_written_ids(context, name, revision)
        for submission in own:
            for grade in submission.grades:
                if grade.question_id in written_ids and grade.status != NOT_ATTEMPTED:
                    key = submission.student_key, grade.answer_fingerprint
                    answers[name, grade.question_id].setdefault(key, (submission, grade))
    questions = (WrittenQuestion(*key, [*answers[key].values()]) for key in sorted(answers))
    in_scope = {attempt.exercise_name for attempt in context.attempts}
    return [each for each in questions if each.exercise in in_scope or each.waiting_count]


def render_written_page(context: ReportContext, question: WrittenQuestion) -> bytes:
    first, first_grade = question.answers[0]
    title, text = context.get_statements(question.exercise, first.exercise.revision)[question.id]
    model_answers = context.catalog.get_model_answers(question.exercise).get(question.id, {})
    config = context.config
    # The order of the codes is stable, and reveals nothing about the students' names.
    groups = sorted(group_by(question.answers, lambda answer: answer[1].answer_code).items())
    return TEMPLATES.render_page(
        "written.html",
        question=question,
        title=title,
        text=render_markdown(text),
        model=render_markdown(model_answers.get(get_language(), "")),
        config=config,
        groups=groups,
        settings={
            "storageKey": _compute_storage_key(context, config, question),
            "question": question.name,
            "maxScore": first_grade.max_score,
            "savedCodes": _list_saved_codes(config, question),
        },
        get_name=context.gradebook.get_name,
    )


def _compute_storage_key(
    context: ReportContext, config: CourseConfig, question: WrittenQuestion
) -> str:
    """Identify the class and `question`, since a browser may give all local files one storage."""
    # Without course.toml, several classes can be graded from one directory.
    names = [] if config.is_class_folder else [s.name for s in context.gradebook.students.values()]
    identity = ascii((str(config.directory.resolve()), config.name, names, question.name))
    return f"written-answers:{sha256(identity.encode()).hexdigest()[:16]}"


def _list_saved_codes(config: CourseConfig, question: WrittenQuestion) -> dict[str, list[str]]:
    """Return the answer codes in each file saved from the page, so that a new save drops none."""
    codes = defaultdict(list)
    for row in read_adjustments(config):
        is_from_page = (row.student, row.question) == (ANY_STUDENT, question.name)
        if is_from_page and (row.points or row.comment):
            codes[row.location.path.name].append(row.attempt)
    return codes
