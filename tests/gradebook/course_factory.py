"""A class folder for tests. Notebooks are not run: each declares which of its answers are wrong."""

import csv
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from course_lib.questions import NOT_ATTEMPTED, NOT_YET, RIGHT, WRITTEN, Written
from course_tools.config.course import load_config
from course_tools.grading.pipeline import GradeOptions, run_pipeline
from course_tools.models import Grade, fingerprint_answer
from course_tools.utils.notebooks import read_notebook
from tests.submission_factory import (
    CATALOG,
    create_notebook,
    create_zip,
    list_exercise_cells,
    read_page,
    read_rows,
    write_tree,
)

HEADER = "student,question,points,comment"
ROSTER = "id,name\n020271,Anna Lee\n020272,김민수\n020273,Bo Park\n"


def create_work(units="02", wrong=(), text="", blank=()):
    """Create a notebook of `units`, such as "01+02", with the question numbers `wrong` wrong."""
    declaration = f"# <{json.dumps([list(wrong), text, list(blank)])}>"
    cells = [*list_exercise_cells(CATALOG.resolve_name(unit)) for unit in units.split("+")]
    return create_notebook(declaration, *cells)


def grade_as_declared(submission, catalog):
    """Grade a notebook from `create_work`. Any other is blank, or right if it is a solution."""
    code = read_notebook(submission.file.local_path).join_sources("code")
    default = [[], "", [] if "BEGIN SOLUTION" in code else range(99)]
    declaration = re.match("# <(.*)>", code)
    wrong, text, blank = json.loads(declaration[1]) if declaration else default
    grades = []
    for question in catalog.get_questions(submission.exercise):
        number, is_written = int(question.id[3:]), isinstance(question, Written)
        if number in blank or (is_written and not text):
            status = NOT_ATTEMPTED
        else:
            status = WRITTEN if is_written else NOT_YET if number in wrong else RIGHT
        feedback = text if status == WRITTEN else ""
        score, fingerprint = (
            question.points * (status == RIGHT),
            fingerprint_answer(status, feedback),
        )
        grades.append(Grade(question.id, status, score, question.points, feedback, "", fingerprint))
    return submission.add_grades(tuple(grades))


class ClassFolder:
    """With `settings` None, the directory has no course.toml."""

    def __init__(self, directory, settings="", roster=ROSTER):
        self.directory, self.output_directory = directory, directory / "graded"
        self.has_roster, self.graded_count = bool(roster), 0
        self.write("roster.csv", roster)
        if settings is not None:
            self.configure(settings)

    def write(self, name, text, encoding="utf-8"):
        return write_tree(self.directory, {name: text.encode(encoding)}) / name

    def configure(self, settings):
        self.write("course.toml", 'roster = "roster.csv"' * self.has_roster + "\n" + settings)

    def adjust(self, *lines, header=HEADER, name="adjustments.csv"):
        self.write(name, "\n".join([header, *lines]))

    def grade(self, files=None, *, name="submissions.zip", grader=grade_as_declared, **options):
        """Grade a download of `files`, which is then deleted. Return term.csv by student."""

        def autograde(submissions, catalog):
            self.graded_count += len(submissions)
            return [grader(submission, catalog) for submission in submissions]

        with TemporaryDirectory() as temporary:
            if files:
                options["inputs"] = [write_tree(Path(temporary), {name: create_zip(files)}) / name]
            options = GradeOptions(output_directory=self.output_directory, **options)
            lines = run_pipeline(
                load_config(self.directory), options, autograde, Path(temporary, "unpacked")
            )
        self.printed = "\n".join(lines)
        has_term = (self.output_directory / "term.csv").exists()
        return {row["student"]: row for row in self.read_rows("term.csv")} if has_term else {}

    def grade_column(self, column, /, files=None, **options):
        return {student: row[column] for student, row in self.grade(files, **options).items()}

    def read_rows(self, name, **expected):
        rows = read_rows(self.output_directory / name)
        return [row for row in rows if expected.items() <= row.items()]

    def read_text(self, name, selector="body"):
        element = read_page(self.output_directory / name).select_one(selector)
        return " ".join(element.get_text(" ").split()) if element else ""

    def read_filled_sheet(self):
        with (self.output_directory / "gradebook_filled.csv").open(
            encoding="utf-8-sig", newline=""
        ) as file:
            return list(csv.reader(file))
