"""Time `course grade`: against nbgrader, on exams, on large classes and on a term's stored scores.

    python benchmarks/grading.py [--submissions 60] [--jobs 2]
    python benchmarks/grading.py --submissions 0 --papers 0 --sizes 100 1000
    python benchmarks/grading.py --submissions 0 --papers 0 --baseline PATH/TO/0.2/bin/course

Run it from a checkout, in an environment that also has nbgrader. Both graders get the same files
and the same number of processes, and both write feedback. nbgrader's `generate_assignment` is not
timed. `course grade` is timed twice: with forked workers, and with spawned ones as on macOS.
"""

import argparse
import csv
import json
import os
import random
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from hashlib import sha256
from itertools import cycle
from pathlib import Path
from statistics import median

import nbformat
import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.exam_factory import solve_papers  # noqa: E402
from tests.questions import harness  # noqa: E402

PROGRAMS = Path(sys.executable).parent
# nbgrader's kernels must be this environment's Python.
os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Otherwise each process may compile its imports.
TERM_SET_COUNT = 12
SAMPLES_PER_SET = 3
RIGHT_FRACTION = 0.7
REPEAT_COUNT = 5  # Of `course grade`, whose first run may write the caches. The median counts.
SPAWN_SCRIPT = """
from course_tools.cli.main import app
from course_tools.sandbox import confinement
confinement.get_sandbox_unavailable_reason = lambda: "Simulating macOS and Windows."
app()
"""


def write_notebook(notebook: nbformat.NotebookNode, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(nbformat.v4.writes(notebook), encoding="utf-8")


def create_submissions(
    directory: Path, count: int, units: list[str], *, is_out_of_order: bool = False
) -> None:
    """Write `count` submissions in nbgrader's layout, with a seeded mix of right and wrong."""
    generator = random.Random(0)
    notebooks = {unit: harness.built(unit, solved=False) for unit in units}
    for number in range(count):
        unit = units[number * len(units) // count]
        for question in harness.SETS[unit].questions:
            # An endless loop would measure the time limit, not the grader.
            wrong = [s for s, name in harness.wrong_answers(question) if name != "Timed out"]
            right = harness.answer_source(question, solved=True)
            answer = (
                right
                if generator.random() < RIGHT_FRACTION or not wrong
                else generator.choice(wrong)
            )
            harness.answer_cell(notebooks[unit], question).source = answer
        # Nobody runs each cell just once.
        code = [cell for cell in notebooks[unit].cells if cell.cell_type == "code"]
        for position, cell in enumerate(code, start=1):
            cell.execution_count = 2 * position
        if is_out_of_order:  # `course grade` then runs a second pass for the wrong answers.
            code[1].execution_count = 2 * len(code) + 1
        write_notebook(notebooks[unit], directory / f"s{number:04}" / unit / f"{unit}.ipynb")


def create_grade_command(
    submitted: Path, output_directory: Path, jobs: int, *, spawn: bool = False
) -> list[str]:
    program = [sys.executable, "-c", SPAWN_SCRIPT] if spawn else [str(PROGRAMS / "course")]
    options = [f"--out={output_directory}", f"--jobs={jobs}", "--allow-unconfined"]
    return [*program, "grade", str(submitted), *options]


def read_scores(output_directory: Path) -> dict[str, float]:
    with (output_directory / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: float(row["score"]) for row in csv.DictReader(file)}


def time_course(submitted: Path, jobs: int, *, spawn: bool) -> tuple[float, dict[str, float]]:
    output_directory = submitted.with_name("spawned" if spawn else "graded")
    command = create_grade_command(submitted, output_directory, jobs, spawn=spawn)
    seconds = []
    for _repeat in range(REPEAT_COUNT):
        shutil.rmtree(output_directory, ignore_errors=True)
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds.append(time.perf_counter() - started)
    return median(seconds), read_scores(output_directory)


def measure_time_and_memory(
    submitted: Path, output_directory: Path, jobs: int
) -> tuple[float, float, float]:
    """Return seconds, and the peak MB of the grader (RSS) and of all processes (PSS)."""
    grader_memory = total_memory = 0
    started = time.perf_counter()
    with psutil.Popen(
        create_grade_command(submitted, output_directory, jobs), stdout=subprocess.DEVNULL
    ) as grader:
        while grader.poll() is None:
            with suppress(psutil.Error):
                grader_memory = max(grader_memory, grader.memory_info().rss)
                processes = [grader, *grader.children(recursive=True)]
                total_memory = max(
                    total_memory, sum(process.memory_full_info().pss for process in processes)
                )
            time.sleep(0.2)
    assert grader.returncode == 0
    return time.perf_counter() - started, grader_memory / 1e6, total_memory / 1e6


def time_exam(directory: Path, students: int, lessons: str, jobs: int) -> tuple[float, float]:
    """Return the seconds to release a class's papers, and to grade them with right answers."""
    (directory / "handed-in").mkdir(parents=True)
    roster = "".join(f"{2027000 + number},Student {number}\n" for number in range(students))
    (directory / "roster.csv").write_text(f"id,name\n{roster}", encoding="utf-8")
    (directory / "course.toml").write_text('roster = "roster.csv"', encoding="utf-8")

    def time_command(command: list[str]) -> float:
        started = time.perf_counter()
        subprocess.run(command, cwd=directory, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started

    release_seconds = time_command(
        [str(PROGRAMS / "course"), "release", "--exam", "--lessons", lessons]
    )
    for student, paper in solve_papers(directory, "exam", directory / "exam-papers").items():
        (directory / "handed-in" / f"{student}.ipynb").write_text(
            json.dumps(paper), encoding="utf-8"
        )
    grade_seconds = time_command(
        create_grade_command(directory / "handed-in", directory / "graded", jobs)
    )
    points = json.loads((directory / "exams/exam/exam.json").read_bytes())["points"]
    assert list(read_scores(directory / "graded").values()) == [sum(points.values())] * students
    return release_seconds, grade_seconds


def create_term(directory: Path, student_count: int, baseline: Path, is_canvas: bool) -> None:
    """Create a class folder whose marks/ has a run for each set, in the format of `baseline`.

    `baseline` grades a few submissions of each set, and each student gets a copy of one result.
    """
    units = list(harness.SETS)[:TERM_SET_COUNT]
    create_submissions(directory / "samples", SAMPLES_PER_SET * len(units), units)
    (directory / "course.toml").touch()
    command = [baseline, "grade", "samples", "--allow-unconfined"]
    subprocess.run(command, cwd=directory, check=True, stdout=subprocess.DEVNULL)
    [run_path] = (directory / "marks").glob("*.json")
    stored = json.loads(run_path.read_bytes())
    assert stored["format"] == 1, "--baseline must be release 0.2"
    for name in ("samples", "graded", "marks"):
        shutil.rmtree(directory / name)
    (directory / "marks").mkdir()
    students = [(str(2027000 + index), f"Student {index:04}") for index in range(student_count)]
    for week, unit in enumerate(units, start=1):
        samples = [each for each in stored["attempts"] if each["submission"]["assignment"] == unit]
        attempts, download = [], f"week{week}.zip"
        for (student_id, name), sample in zip(students, cycle(samples)):
            path = f"{download}/{student_id}/{unit}.ipynb"
            fields = {"student": name, "student_id": student_id, "file": path, "download": download}
            # The samples are this release's notebooks, but `baseline` has no later revision.
            fields["revision"] = min(sample["submission"]["revision"], 2)
            if is_canvas:  # Each assignment then also gets a zip with a page for each student.
                reply_as = f"student_{student_id}_{week}_hw.ipynb"
                fields |= {"platform": "canvas", "platform_id": student_id, "reply_as": reply_as}
            attempts.append(
                sample
                | {"submission": sample["submission"] | fields, "person": [student_id, name, []]}
                | {"digest": sha256(path.encode()).hexdigest(), "sent_for": [unit]}
            )
        run = json.dumps({"format": 1, "attempts": attempts})
        (directory / "marks" / f"{week:03}_week{week}.json").write_text(run)
    (directory / "roster.csv").write_text("\n".join(map(",".join, [("id", "name"), *students])))
    (directory / "course.toml").write_text('roster = "roster.csv"')


def time_term(directory: Path, program: Path) -> tuple[float, float]:
    """Return the wall-clock and CPU seconds of `course grade` with no files."""

    def get_cpu_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    started, cpu_started = time.perf_counter(), get_cpu_seconds()
    subprocess.run([program, "grade"], cwd=directory, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started, get_cpu_seconds() - cpu_started


def compare_terms(directory: Path, student_count: int, baseline: Path, is_canvas: bool) -> None:
    """Time both commands on copies of one term: the first report, then after one adjustment."""
    create_term(directory / "stored", student_count, baseline, is_canvas)
    cpu_seconds, scores = [], []
    for name, program in (("baseline", baseline), ("course", PROGRAMS / "course")):
        copy = shutil.copytree(directory / "stored", directory / name)
        first = time_term(copy, program)
        (copy / "adjustments.csv").write_text("student,question,points,comment\n2027000,Q01.1,0.5,")
        second = time_term(copy, program)
        earlier_bytes = sum(path.stat().st_size for path in copy.glob("graded/earlier/**/*"))
        print(
            f"{student_count} students, {TERM_SET_COUNT} sets, {name}: {first[0]:.1f} s "
            f"({first[1]:.1f} s of CPU); after one adjustment {second[0]:.1f} s "
            f"({second[1]:.1f} s of CPU), {earlier_bytes / 1e6:.1f} MB in graded/earlier"
        )
        cpu_seconds.append((first[1], second[1]))
        with (copy / "graded" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            scores.append({row["file"]: row["score"] for row in csv.DictReader(file)})
    ratios = (f"{old / new:.1f}×" for old, new in zip(*cpu_seconds, strict=True))
    equal_count = len(scores[0].items() & scores[1].items())
    print(f"CPU speed-up: {', '.join(ratios)}; {equal_count} of {len(scores[0])} scores are equal")


def run_nbgrader(course: Path, *arguments: str) -> None:
    command = [PROGRAMS / "nbgrader", *arguments]
    run = subprocess.run(command, cwd=course, capture_output=True, text=True)
    if run.returncode:
        raise SystemExit(run.stderr)


def time_nbgrader(submitted: Path, jobs: int, units: list[str]) -> tuple[float, dict[str, float]]:
    """Give each nbgrader process a course directory and a partition, since it has no --jobs."""
    students = sorted(submitted.iterdir())
    courses = [submitted.with_name(f"nbgrader-{job}") for job in range(jobs)]
    prepared = submitted.with_name("nbgrader")
    prepared.mkdir()
    config = "c.CourseDirectory.course_id = 'benchmark'"
    (prepared / "nbgrader_config.py").write_text(config, encoding="utf-8")
    for unit in units:
        write_notebook(
            harness.built(unit, solved=True), prepared / "source" / unit / f"{unit}.ipynb"
        )
        run_nbgrader(prepared, "generate_assignment", unit)
    for job, course in enumerate(courses):
        shutil.copytree(prepared, course)
        for student in students[job::jobs]:
            shutil.copytree(student, course / "submitted" / student.name)

    def grade_partition(course: Path) -> None:
        run_nbgrader(course, "autograde", "*")
        run_nbgrader(course, "generate_feedback", "*")

    started = time.perf_counter()
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(grade_partition, courses))
    seconds = time.perf_counter() - started

    scores = {}
    for course in courses:
        with closing(sqlite3.connect(course / "gradebook.db")) as database:
            scores |= database.execute(
                "SELECT student_id, total(auto_score) FROM grade"
                " JOIN submitted_notebook n ON n.id = grade.notebook_id"
                " JOIN submitted_assignment a ON a.id = n.assignment_id GROUP BY student_id"
            )
    assert sum(len(list(c.glob("feedback/*/*/*.html"))) for c in courses) == len(students)
    return seconds, scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=60, help="0 leaves nbgrader out")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out-of-order", action="store_true", help="the imports ran again last")
    parser.add_argument("--sizes", type=int, nargs="*", default=[], help="classes to time alone")
    parser.add_argument("--sets", nargs="+", default=[f"0{n}" for n in range(1, 8)])
    parser.add_argument("--papers", type=int, default=200, help="0 leaves the exam out")
    parser.add_argument("--no-lms", action="store_true", help="a term without Canvas uploads")
    parser.add_argument("--baseline", type=Path, help="the `course` of 0.2, to compare on a term")
    parser.add_argument("--students", type=int, default=1000, help="in that term")
    options = parser.parse_args()
    units = [unit for unit in harness.SETS if unit[:2] in options.sets]
    print(f"{options.jobs} processes; sets: {', '.join(units)}")

    with tempfile.TemporaryDirectory() as temporary:
        if options.submissions:
            submitted = Path(temporary, "submitted")
            create_submissions(
                submitted, options.submissions, units, is_out_of_order=options.out_of_order
            )
            nbgrader_seconds, nbgrader_scores = time_nbgrader(submitted, options.jobs, units)
            print(f"{options.submissions} submissions: nbgrader {nbgrader_seconds:.1f} s")
            for path, spawn in (("as on this system", False), ("spawning", True)):
                course_seconds, scores = time_course(submitted, options.jobs, spawn=spawn)
                equal_count = sum(
                    score == nbgrader_scores.get(name) for name, score in scores.items()
                )
                print(
                    f"course grade, {path}: {course_seconds:.1f} s, "
                    f"{nbgrader_seconds / course_seconds:.1f}×; "
                    f"{equal_count} scores equal nbgrader's"
                )
        if options.papers:
            exam = Path(temporary, "class"), options.papers, ",".join(options.sets), options.jobs
            release_seconds, grade_seconds = time_exam(*exam)
            print(
                f"{options.papers} papers: written in {release_seconds:.1f} s, "
                f"graded in {grade_seconds:.1f} s"
            )
        if options.baseline:
            compare_terms(
                Path(temporary, "term"),
                options.students,
                options.baseline.absolute(),
                not options.no_lms,
            )
        for size in options.sizes:
            create_submissions(submitted := Path(temporary, str(size), "submitted"), size, units)
            output_directory = submitted.with_name("graded")
            seconds, grader_memory, total_memory = measure_time_and_memory(
                submitted, output_directory, options.jobs
            )
            assert len(read_scores(output_directory)) == size
            print(
                f"{size} submissions: {seconds:.1f} s, {1000 * seconds / size:.0f} ms each; "
                f"peak memory {grader_memory:.0f} MB in the grader, "
                f"{total_memory:.0f} MB in all"
            )


if __name__ == "__main__":
    main()
