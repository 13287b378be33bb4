"""A whole term through `course grade`: 200 students, seven weeks of Canvas downloads, an exam.

Every file is a real notebook and goes through the whole pipeline. For speed, notebooks with equal
bytes are run once. The expected scores are computed here, from what each student did.
"""

import json
from copy import replace
from dataclasses import dataclass
from functools import cache
from random import Random

import nbformat
import pytest
from typer.testing import CliRunner

from course_lib.questions import Written, question_set
from course_tools.autograding.runner import autograde
from course_tools.cli.main import app
from tests.autograding.helpers import edit_solution, get_cell_id
from tests.course_driver import replace_answers
from tests.exam_factory import solve_papers
from tests.gradebook.course_factory import HEADER
from tests.submission_factory import create_zip, read_rows

WEEKS = {f"week{n}": question_set(f"0{n}") for n in range(1, 8)}
PENALTY, DROPPED, WRITTEN, WRITTEN_POINTS = 0.25, "03.1", "02.8", 4
POINTS = {DROPPED: 0, WRITTEN: WRITTEN_POINTS}


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    canvas_id: int


@dataclass(frozen=True)
class Upload:
    student: Student
    blank: int  # How many of the first questions are left unanswered.
    late: bool
    number: int

    @property
    def file(self):
        name, late_flag = self.student.name.lower().replace(" ", ""), "_LATE" * self.late
        return f"{name}{late_flag}_{self.student.canvas_id}_{self.number}_hw.ipynb"


def encode_as_letters(number):
    return "".join(chr(ord("a") + int(digit)) for digit in f"{number:03}").title()


# The first two share a name.
STUDENTS = [
    Student(f"0{27000 + n}", f"Kim {encode_as_letters(max(n, 1))}", 500 + n) for n in range(200)
]


@cache
def create_notebook(week, blank):
    answers = {get_cell_id("answer", q): q.placeholder for q in WEEKS[week].questions[:blank]}
    for question in WEEKS[week].questions:
        if isinstance(question, Written):
            answers[get_cell_id("answer", question)] = f'{question.variable} = "Misses cost more."'
    return nbformat.writes(
        edit_solution(unit=WEEKS[week].name, replace=answers, end=["# My own work."])
    )


def get_points(question):
    return POINTS.get(question.id, question.points)


class Term:
    """The instructor's actions, and the expected scores."""

    def __init__(self, directory):
        self.directory, self.random = directory, Random(14)
        self.uploads = {week: [] for week in WEEKS}
        self.lines = {}  # The points cell, by student and question or assignment.
        rows = [f"{each.name},{each.canvas_id},{each.id},A" for each in STUDENTS]
        columns = "".join(f",Homework {week} ({n})" for n, week in enumerate(WEEKS, 1))
        sheet = [f"Student,ID,SIS User ID,Section{columns}", "Points Possible,,," + ",100" * 7]
        self.write("canvas.csv", *sheet, *rows)
        self.write("course.toml", 'roster = "canvas.csv"', *map(self.format_assignment, WEEKS))

    def format_assignment(self, week):
        unit = WEEKS[week].name[:2]
        points = ", ".join(f'"{q}" = {n}' for q, n in POINTS.items() if q.startswith(unit))
        return (
            f'[[assignment]]\nname = "{week}"\nsets = ["{unit}"]\ncolumn = "Homework {week}"\n'
            f"late_penalty = {PENALTY}\npoints = {{ {points} }}"
        )

    def write(self, name, *lines):
        (self.directory / name).write_text("\n".join(lines), encoding="utf-8")

    def submit_work(self, week, students, *, blank, late):
        uploads = self.uploads[week]
        for student in students:
            uploads.append(Upload(student, blank(), late(), 1000 + len(uploads)))

    def adjust(self, student, what, points):
        self.lines[student, what] = points
        lines = (f"{who.id},{q},{n},About {q}" for (who, q), n in self.lines.items())
        self.write("adjustments.csv", HEADER, *lines)

    def grade(self, week=None, *options):
        """Canvas's download has each student's latest upload. It is deleted afterwards."""
        download = self.directory / "submissions.zip"
        if week:
            latest = {upload.student: upload for upload in self.uploads[week]}.values()
            download.write_bytes(
                create_zip({each.file: create_notebook(week, each.blank) for each in latest})
            )
        self.run_command("grade", *[download.name] * bool(week), "--allow-unconfined", *options)
        download.unlink(missing_ok=True)
        return {row["student_id"]: row for row in read_rows(self.directory / "graded/term.csv")}

    def run_exam(self):
        """Return term.csv and the expected scores. Each paper is run, so few are submitted."""
        with (self.directory / "course.toml").open("a", encoding="utf-8") as settings:
            settings.write('\n[[assignment]]\nname = "final"\nsets = ["final"]\n')
        self.run_command("release", "--exam", "--questions", "02.1,02.6,04.1", "--name", "final")
        papers = solve_papers(self.directory, "final", self.directory / "final-papers")
        assert len(papers) == len(STUDENTS)
        submitted = {student: papers[student.id] for student in STUDENTS[:20]}
        expected_scores = dict.fromkeys(STUDENTS, "missing") | dict.fromkeys(submitted, 4)
        submitted[STUDENTS[0]], expected_scores[STUDENTS[0]] = (
            replace_answers(submitted[STUDENTS[0]], {"02.6": ""}),
            2.5,
        )
        files = {
            Upload(each, 0, False, 9000).file: json.dumps(paper)
            for each, paper in submitted.items()
        }
        (self.directory / "final.zip").write_bytes(create_zip(files))
        self.adjust(STUDENTS[0], "final Q02.6", 0.5)
        self.run_command("grade", "final.zip", "--allow-unconfined")
        return self.grade(), expected_scores

    def run_command(self, *arguments):
        run = CliRunner().invoke(app, arguments)
        assert run.exit_code == 0, run.output

    def compute_expected(self, student, week):
        line = self.lines.get((student, week))
        if line == "excused":
            return line
        scores = []
        for upload in (each for each in self.uploads[week] if each.student == student):
            earned = [
                self.lines.get((student, f"Q{q.id}"), get_points(q) * (n >= upload.blank))
                for n, q in enumerate(WEEKS[week].questions)
            ]
            scores.append(sum(earned) * (1 - PENALTY * (upload.late and line != "on time")))
        return max(scores, default="missing")


@pytest.fixture
def term(tmp_path, monkeypatch):
    cached = {}

    def autograde_once(submissions, *arguments, **options):
        contents = [each.file.local_path.read_bytes() for each in submissions]
        new = {c: each for c, each in zip(contents, submissions, strict=True) if c not in cached}
        cached.update(zip(new, list(autograde(new.values(), *arguments, **options)), strict=True))
        for content, each in zip(contents, submissions, strict=True):
            yield replace(each, exercise=cached[content].exercise).add_grades(
                cached[content].grades
            )

    monkeypatch.setattr("course_tools.cli.grade.autograde", autograde_once)
    monkeypatch.chdir(tmp_path)
    return Term(tmp_path)


def parse_cell(cell):
    return cell if cell.isalpha() else float(cell)


def test_whole_term_matches_expected_scores(term):
    random = term.random
    for week in WEEKS:
        present = [STUDENTS[0], STUDENTS[1], *random.sample(STUDENTS[2:], 190)]
        term.submit_work(
            week, present, blank=lambda: random.choice([0, 3]), late=lambda: random.random() < 0.1
        )
        sheet = term.grade(week)
        if week == "week2":
            assert {sheet[student.id]["total"] for student in present} == {"waiting"}
            for student in STUDENTS:
                if any(upload.student == student for upload in term.uploads[week]):
                    term.adjust(student, f"Q{WRITTEN}", random.randint(0, WRITTEN_POINTS))
        if week == "week4":  # A student's complaint, and then late resubmissions.
            term.adjust(STUDENTS[0], "Q04.1", 0.5)
            term.submit_work(
                week, random.sample(STUDENTS[2:], 40), blank=lambda: 0, late=lambda: True
            )
            term.grade(week)
    term.adjust(STUDENTS[1], "week5", "excused")
    term.adjust(
        next(each for each in term.uploads["week1"] if each.late).student, "week1", "on time"
    )
    term.grade("week1")  # The second regrade, six weeks on.

    sheet = term.grade(None, "--gradebook", "canvas.csv")
    uploaded = {row["ID"]: row for row in read_rows(term.directory / "graded/gradebook_filled.csv")}
    assert len(sheet) == len(STUDENTS)
    max_scores = {week: sum(map(get_points, each.questions)) for week, each in WEEKS.items()}
    for student in STUDENTS:
        row, expected_scores = (
            sheet[student.id],
            {week: term.compute_expected(student, week) for week in WEEKS},
        )
        scores = {
            week: score for week, score in expected_scores.items() if not isinstance(score, str)
        }
        assert {week: parse_cell(row[week]) for week in WEEKS} == pytest.approx(
            expected_scores, abs=0.011
        )
        assert float(row["total"]) == pytest.approx(sum(scores.values()), abs=0.011)
        assert int(row["max_total"]) == sum(
            max_scores[w] for w in WEEKS if expected_scores[w] != "excused"
        )
        assert row["missing"] == "; ".join(
            week for week in WEEKS if expected_scores[week] == "missing"
        )
        for n, week in enumerate(WEEKS, 1):
            cell = uploaded[str(student.canvas_id)][f"Homework {week} ({n})"]
            if week in scores:
                assert float(cell) == pytest.approx(100 * scores[week] / max_scores[week], abs=0.06)
            else:
                assert cell == {"missing": "", "excused": "EX"}[expected_scores[week]]

    for row in read_rows(term.directory / "graded/term_details.csv"):
        if row["score"]:
            automatic, adjustment, penalty = (
                row[n] for n in ("automatic", "adjustment", "penalty")
            )
            traced = float(automatic) + float(adjustment) - float(penalty)
            assert traced == pytest.approx(float(row["score"]))
    page = next(
        r for r in read_rows(term.directory / "graded/grades.csv") if r["student_id"] == "027000"
    )
    assert "About Q04.1" in (term.directory / "graded" / page["feedback"]).read_text(
        encoding="utf-8"
    )

    with_exam, expected_scores = term.run_exam()
    for student, score in expected_scores.items():
        row, before = with_exam[student.id], sheet[student.id]
        assert parse_cell(row["final"]) == score
        gained = 0 if score == "missing" else score
        assert float(row["total"]) == pytest.approx(float(before["total"]) + gained, abs=0.011)
        assert int(row["max_total"]) == int(before["max_total"]) + 4
