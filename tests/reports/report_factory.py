"""Synthetic results for the tests of the reports."""

from copy import replace

from course_lib.questions import NOT_YET, RIGHT
from course_tools.config.course import CourseConfig
from course_tools.gradebook.compute import GradebookInputs, compute_gradebook
from course_tools.gradebook.plan import CoursePlan
from course_tools.messages import Code, create_message
from course_tools.models import (
    ExerciseRef,
    Grade,
    GradedSubmission,
    RejectedFile,
    Run,
    StudentMatch,
    SubmittedFile,
)
from course_tools.reports.writer import write_reports
from course_tools.roster import Roster
from tests.submission_factory import CATALOG, FIRST


def create_graded(
    student, score=3, exercise=FIRST, *, path="", language="en", note="", upload=None, **wrong
):
    """Create a submission with `score` of four questions right. `wrong` has fields of the rest."""
    grades = [Grade(f"{exercise[:2]}.{number}", RIGHT, 1, 1) for number in range(1, 5)]
    grades[score:] = [replace(g, status=NOT_YET, auto_score=0, **wrong) for g in grades[score:]]
    return GradedSubmission(
        match=StudentMatch((student,), student, upload=upload),
        file=SubmittedFile(path or f"{student}.ipynb"),
        notes=(create_message(Code.LITERAL, text=note),) if note else (),
        exercise=ExerciseRef(exercise, None, language),
        grades=tuple(grades),
    )


def create_rejected(student):
    return RejectedFile(
        match=StudentMatch((student,), student),
        file=SubmittedFile(f"{student}.pdf"),
        reason=create_message(Code.PDF_FILE),
    )


def write_results(attempts, output_directory):
    """Write the reports of `attempts`, with no roster or course.toml. Return the printed lines."""
    config = CourseConfig()
    inputs = GradebookInputs(CoursePlan(config, CATALOG), Roster(), set())
    gradebook = compute_gradebook(inputs, [Run(tuple(attempts))])
    return write_reports(gradebook, CATALOG, config, output_directory)


def grade_three_quarters(submission, catalog):
    """An autograder for `ClassFolder.grade` that gives 75% for every question."""
    grades = (
        Grade(question.id, RIGHT, 0.75 * question.points, question.points)
        for question in catalog.get_questions(submission.exercise)
    )
    return submission.add_grades(tuple(grades))


def select_texts(page, selector):
    return [" ".join(element.text.split()) for element in page.select(selector)]
