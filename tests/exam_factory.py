"""Filling in exam papers, for tests and the benchmark."""

from functools import cache

from course_lib.questions.keys import fill
from course_tools.authoring.structure import find_answer_cells
from course_tools.catalog.exam import read_exam, rename_in_code
from tests.course_driver import read_json, replace_answers
from tests.questions import harness


@cache
def _read_solutions(name):
    cells = find_answer_cells(harness.SOURCES / f"{name}.py")
    return {q.id: cell.source for q, cell in zip(harness.SETS[name].questions, cells, strict=True)}


def solve_papers(class_directory, name, papers_directory):
    """Return each student's paper by ID, with the sources' own solutions for its numbers."""
    exam, solved = read_exam(class_directory / "exams" / name), {}
    for paper in exam.papers:
        answers = {}
        for original, question in zip(
            exam.source_questions, exam.create_questions(paper.seeds), strict=True
        ):
            code = fill(
                _read_solutions(exam.keys[question.unit].name)[question.id], {**question.names}
            )
            if getattr(question, "shuffle", False):  # A solution has the source's own letters.
                code = f"{original.variable} = {question.answer!r}"
            answers[question.id] = rename_in_code(code, original.variable)
        [path] = papers_directory.glob(f"papers/{name}_{paper.student_id}_*.ipynb")
        solved[paper.student_id] = replace_answers(read_json(path), answers)
    return solved
