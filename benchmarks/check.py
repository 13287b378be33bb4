"""Time `check` on every question's solution, untouched answer and sample answers.

Run it on an idle machine:

    uv run python -m benchmarks.check [--quick]

Each question is timed in a new IPython shell, in Korean, so that its first call pays for importing
the questions and loading the catalog. The target is 100 ms.
"""

import json
import statistics
import subprocess
import sys

import typer
from rich.console import Console
from rich.table import Table

from course_lib.questions import Question
from tests.questions import harness

TARGET_MS = 100
TIMING_SCRIPT = """
import json, sys, time
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
import course_lib

question, variable, given, answers = json.load(sys.stdin)
shell, times = InteractiveShell.instance(), []
with capture_output():
    exec(given, shell.user_ns)
    course_lib.set_language("ko")
    for answer in answers:
        shell.run_cell(answer).raise_error()
        started = time.perf_counter()
        course_lib.check(question, shell.user_ns[variable])
        times.append(1000 * (time.perf_counter() - started))
print(json.dumps(times))
"""


def get_given_code(name: str) -> str:
    cells = harness.built(name, solved=False).cells
    return "\n".join(
        cell.source
        for cell in cells
        if cell.cell_type == "code"
        and "nbgrader" not in cell.metadata
        and cell.id not in ("imports", "progress")
        # A figure would load the key, which the first call is meant to pay for.
        and not cell.source.startswith("plot_")
    )


def time_checks(question: Question, given: str) -> list[float]:
    answers = [
        *(harness.answer_source(question, solved=solved) for solved in (True, False)),
        *harness.right_answers(question),
        *(source for source, _mistake in harness.wrong_answers(question)),
    ]
    job = json.dumps([question.id, question.variable, given, answers])
    command = [sys.executable, "-c", TIMING_SCRIPT]
    return json.loads(subprocess.check_output(command, input=job, text=True))


def main(quick: bool = typer.Option(False, help="Time only two questions.")) -> None:
    table = Table(
        "set", "calls", "slowest first call", "median", "slowest", "in", title="check, ms"
    )
    slowest_of_all = 0.0
    for name, questions in list(harness.SETS.items())[: 1 if quick else None]:
        given = get_given_code(name)
        scored = [question for question in questions.questions if question.points]
        times = {q.id: time_checks(q, given) for q in scored[: 2 if quick else None]}
        all_times = [time for each in times.values() for time in each]
        summary = (
            max(each[0] for each in times.values()),
            statistics.median(all_times),
            max(all_times),
        )
        slowest = max(times, key=lambda question: max(times[question]))
        table.add_row(name, str(len(all_times)), *(f"{ms:.1f}" for ms in summary), slowest)
        slowest_of_all = max(slowest_of_all, *all_times)
    Console().print(table, f"Slowest: {slowest_of_all:.1f} ms. Target: under {TARGET_MS} ms.")


if __name__ == "__main__":
    typer.run(main)
