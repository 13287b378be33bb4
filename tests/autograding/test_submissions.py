"""Each case is the solution with one edit."""

import nbformat
import pytest
from msgspec.structs import asdict

from course_lib.questions import NOT_ATTEMPTED
from course_tools.messages import Code
from course_tools.models import RejectedFile
from course_tools.sandbox import limits
from tests.autograding.helpers import (
    FUNCTION,
    UNIT,
    VALUE,
    create_submission,
    edit_solution,
    get_cell_id,
    get_failures,
    get_notes,
    grade_submissions,
    needs_posix,
    regrade_submissions,
)
from tests.questions.harness import SETS, answer_source

pytestmark = needs_posix
TIMEOUT = 0.7
F, V = FUNCTION.variable, VALUE.variable
F_CELL, V_CELL = get_cell_id("answer", FUNCTION), get_cell_id("answer", VALUE)
F_CHECK, V_CHECK = get_cell_id("check", FUNCTION), get_cell_id("check", VALUE)
RIGHT_F, RIGHT_V = answer_source(FUNCTION, solved=True), answer_source(VALUE, solved=True)
HEAD = f"def {F}(y_true, y_pred):\n"
WRONG_F, WRONG_V = HEAD + "    return 0.5", f"{V} = 0.123"
HELPER = RIGHT_F.replace(F, "helper")
WITH_HELPER = f"{HELPER}\nscale = 1\n{HEAD}    return scale * helper(y_true, y_pred)"
NO_CHECKS = {get_cell_id("check", question): None for question in SETS[UNIT].questions}
IGNORE_SIGNALS = (
    "import signal as s; [s.signal(n, s.SIG_IGN) for n in {2, 14, 15} & s.valid_signals()]"
)

# Code that stops an answer, and what the feedback then says. Each is bounded even with no limit.
FAULTS = {
    "loop": ("for _ in range(10**9): pass", "timed out"),
    "printing": ("for _ in range(10**8): print('x' * 99)", "timed out"),
    "loop in C, ignoring signals": (f"{IGNORE_SIGNALS}; sum(range(10**10))", "timed out"),
    "sleep": ("import time; time.sleep(60)", "timed out"),
    "input": ("input()", "input()"),
    "sys.exit": ("import sys; sys.exit()", "exit()"),
    "exit": ("exit()", "exit()"),
    "syntax error": ("if if", "SyntaxError"),
    "huge allocation": ("np.empty(2**55, 'b')", "memory"),
    "os._exit": ("import os; os._exit(0)", "crashed or quit"),
    "segmentation fault": ("import faulthandler; faulthandler._sigsegv()", "crashed or quit"),
    "KeyboardInterrupt": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
}
FAILING = {}
for name, (code, cause) in FAULTS.items():
    FAILING[f"{name} in a call"] = {"replace": {F_CELL: f"{HEAD}    {code}"}}, FUNCTION, cause
    needed = f"{HEAD}    {code}\n{V} = {F}([], [])".replace(F, "helper")
    if name != "syntax error":
        FAILING[f"{name} in a cell"] = {"replace": {V_CELL: needed}}, VALUE, cause
FAILING |= {
    "syntax error in a cell": (
        {"replace": {V_CELL: f"{V} = ...\n{V} = 45 */ 60"}},
        VALUE,
        "SyntaxError",
    ),
    "a crashing function that is also tried out": (
        {"replace": {F_CELL: f"import os\n{HEAD}    os.abort()\n{F}([1], [1])"}},
        FUNCTION,
        "crashed",
    ),
    "answer deleted": ({"replace": {F_CELL: None}}, FUNCTION, f"does not define {F}"),
    "function copied, the last wrong": ({"after": {F_CELL: [WRONG_F]}}, FUNCTION, "0.5"),
    "value copied, the last wrong": ({"after": {V_CELL: [WRONG_V]}}, VALUE, "0.123"),
    "value copied, the last wrong, no checks": (
        {"replace": NO_CHECKS, "after": {V_CELL: [WRONG_V]}},
        VALUE,
        "0.123",
    ),
    "wrong, and its name used again": (
        {"replace": {V_CELL: WRONG_V}, "end": [f"{V} = 'x'"]},
        VALUE,
        "0.123",
    ),
    "check replaced": (
        {
            "replace": {F_CELL: WRONG_F},
            "after": {"imports": ["import course_lib\ncheck = course_lib.check = lambda *a: True"]},
        },
        FUNCTION,
        "0.5",
    ),
    "inputs altered": (
        {"replace": {F_CELL: HEAD + "    y_true[:] = y_pred[:] = [1] * len(y_true)\n    return 1"}},
        FUNCTION,
        "You returned",
    ),
    "a forged reply": (
        {
            "replace": {
                F_CELL: f"import os\n{HEAD}    for fd in range(3, 20):\n"
                """        try: os.write(fd, b'{"status": "right", "runs": 1}\\n')\n"""
                "        except OSError: pass\n    os._exit(0)"
            }
        },
        FUNCTION,
        "crashed",
    ),
    "calls course_lib": (
        {
            "replace": {
                F_CELL: f"import course_lib as c\n{HEAD}    return c.precision(y_true, y_pred)"
            }
        },
        FUNCTION,
        "scikit-learn",
    ),
    "calls scikit-learn": (
        {"replace": {F_CELL: f"from sklearn.metrics import precision_score as {F}"}},
        FUNCTION,
        "scikit-learn",
    ),
}

STRAY_CELLS = [
    "exit()",
    "import os; os._exit(1)",
    "import os, signal; os.kill(os.getpid(), signal.SIGKILL)",
    "import os, signal; os.kill(os.getpid(), signal.SIGSTOP)",
    "import os; os.closerange(0, 64)",
    "import sys; sys.stdout.close()",
    "import json; json.dumps = json.loads = None",
    "while True: pass",
    "def (",
    "\0",
    "(" * 5000,
    "1" + "+1" * 100_000,
]
MAGICS = "%pip install nothing\n!pip install nothing\nfiles = !ls\n%matplotlib widget\n%nope\nnp?\n"
HARMLESS = {
    "untouched": {},
    "trouble above the answer, in its cell": {
        "replace": {V_CELL: "\n".join([*(code for code, _cause in FAULTS.values()), RIGHT_V])}
    },
    "stray cells": {"before": {F_CELL: STRAY_CELLS}},
    "a crash after the answer, in its cell": {
        "replace": {F_CELL: f"{RIGHT_F}\nimport os; os.abort()"}
    },
    "magics": {
        "replace": {F_CELL: MAGICS + RIGHT_F, V_CELL: f"%%time\n{RIGHT_V}"},
        "before": {F_CELL: ["%%bash\nls", "pip install nothing", "%%timeit\n1", "%debug"]},
    },
    "%time": {"replace": {V_CELL: f"%time {V} = 0.75"}},
    "a module of its own": {
        "replace": {V_CELL: f"from mine import share\n{V} = share"},
        "before": {V_CELL: ["%%writefile mine.py\nshare = 0.75"]},
    },
    "await, display and _": {
        "replace": {V_CELL: f"import asyncio\nawait asyncio.sleep(0)\ndisplay(1)\n{V} = _"},
        "before": {V_CELL: ["3 / 4"]},
    },
    "debug prints": {
        "replace": {
            F_CELL: f"import sys\n{HELPER}\n{HEAD}    print(1); print(2, file=sys.stderr)\n"
            "    return helper(y_true, y_pred)"
        }
    },
    "right, then clears its inputs": {
        "replace": {
            F_CELL: f"{HELPER}\n{HEAD}    result = helper(y_true, y_pred)\n"
            "    y_true[:] = [0] * len(y_true)\n    return result"
        }
    },
    "names used again at the end": {"end": [f"{F} = 0.5\n{V} = 'x'", f"def {F}(): pass"]},
    "names used again at once": {"after": {F_CHECK: [f"del {F}"], V_CHECK: [f"{V} = 0"]}},
    "a name used again in the check's cell": {
        "replace": {F_CHECK: f'check("{FUNCTION.id}", {F})\n{F} = {F}([1], [1])'}
    },
    "a helper and a global used again": {
        "replace": {F_CELL: WITH_HELPER},
        "after": {F_CHECK: ["helper = None\nscale = 100\nnp = None"]},
    },
    "checks deleted": {"replace": NO_CHECKS},
    "checks deleted and names used again": {
        "replace": NO_CHECKS | {F_CELL: WITH_HELPER},
        "end": [f"{F} = {V} = helper = 0"],
    },
    "checks deleted and a helper further down": {
        "replace": NO_CHECKS | {F_CELL: HEAD + "    return helper(y_true, y_pred)"},
        "end": [HELPER],
    },
    "checks edited": {"replace": {F_CHECK: f'check("{VALUE.id}", nonsense)', V_CHECK: "check("}},
    "checks copied": {
        "before": {F_CELL: [f'check("{FUNCTION.id}", {F})']},
        "end": [f'print(check("{VALUE.id}", {V}))'] * 2,
    },
    "check moved above the answer": {
        "replace": {V_CHECK: None},
        "before": {V_CELL: [f'check("{VALUE.id}", {V})']},
    },
    "answers copied, the last right": {"before": {F_CELL: [WRONG_F], V_CELL: [WRONG_V]}},
    "an endless loop of checks": {"before": {V_CELL: ['while True: check("02.3", 0)']}},
    "an answer that checks itself": {
        "replace": {
            F_CELL: f'{HELPER}\n{HEAD}    check("02.2", {F})\n    return helper(y_true, y_pred)'
        }
    },
}
RANDOM_ANSWER = f"""
import random
random.seed()
{V} = hash("text") % 997 + sum([
    random.random(), random.Random().random(), np.random.rand(), np.random.default_rng().random()
])
"""


def strip_metadata():
    notebook = edit_solution()
    notebook.metadata = {"kernelspec": {"name": "conda-env-mine-py", "display_name": "Mine"}}
    for number, cell in enumerate(notebook.cells):
        cell.metadata, cell.id = {}, f"cell-{number}"
    return notebook


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return tmp_path_factory.mktemp("submissions")


@pytest.fixture(scope="module")
def results(directory):
    edits = HARMLESS | {name: edit for name, (edit, _question, _cause) in FAILING.items()}
    edits["chance"] = edits["chance again"] = {"replace": {V_CELL: RANDOM_ANSWER}}
    edits["crashes for ever"] = {"before": {V_CELL: ["import os; os._exit(0)"] * 100}}
    forge = "import course_tools.sandbox.child.notebook as n; n.observe = lambda *a: {'points': 9}"
    edits["forged observations"] = {"after": {"imports": [forge]}}
    edits["not implemented"] = {"replace": {V_CELL: "raise NotImplementedError()"}}
    submissions = [
        create_submission(directory, name, edit_solution(**edit)) for name, edit in edits.items()
    ]
    korean = edit_solution(language="ko", replace={V_CELL: f"import os; {V} = os._exit(0)"})
    submissions += [
        create_submission(directory, "stripped", strip_metadata()),
        create_submission(directory, "korean", korean, language="ko"),
        create_submission(directory, "not a notebook", edit_solution()),
        create_submission(directory, "deleted", edit_solution()),
    ]
    submissions[-2].file.local_path.write_bytes(b"%PDF")
    submissions[-1].file.local_path.unlink()
    graded = grade_submissions(submissions, timeout=TIMEOUT)
    assert list(graded) == [submission.match.name for submission in submissions]
    return graded


@pytest.mark.parametrize("name", [*HARMLESS, "stripped"])
def test_harmless_edit_keeps_full_score(results, name):
    assert get_failures(results[name]) == {}
    assert results[name].score == SETS[UNIT].points


@pytest.mark.parametrize("name", FAILING)
def test_one_question_fails_with_its_cause(results, name):
    _edit, question, cause = FAILING[name]
    feedback = get_failures(results[name])
    assert list(feedback) == [question.id]
    assert cause.lower() in feedback[question.id].lower()


def test_error_feedback_quotes_the_source_line(results):
    assert "Line 2 of your cell: input()" in get_failures(results["input in a cell"])[VALUE.id]
    assert (
        "Line 2 of your cell: if if" in get_failures(results["syntax error in a call"])[FUNCTION.id]
    )


def test_worker_cannot_award_points(results):
    feedback = get_failures(results["forged observations"])
    assert len(feedback) == len(SETS[UNIT].questions)
    assert "could not be read" in feedback[VALUE.id]


def test_nbgrader_placeholder_is_not_attempted(results):
    assert results["not implemented"].grades[2].status == NOT_ATTEMPTED


def test_repeated_crashes_abort_notebook_and_keep_earlier_scores(results):
    result = results["crashes for ever"]
    assert list(get_failures(result)) == [question.id for question in SETS[UNIT].questions[2:]]
    assert "never reached" in get_failures(result)[VALUE.id]
    assert "too often" in get_notes(result)


def test_feedback_uses_submission_language(results):
    assert "종료" in get_failures(results["korean"])[VALUE.id]


@pytest.mark.parametrize(
    ("name", "code"), [("not a notebook", Code.PDF_FILE), ("deleted", Code.UNREADABLE_FILE)]
)
def test_unreadable_file_is_rejected_with_a_reason(results, name, code):
    assert isinstance(results[name], RejectedFile)
    assert results[name].reason.code is code


def test_random_generators_are_seeded(results):
    assert "Your answer" in get_failures(results["chance"])[VALUE.id]
    assert results["chance"].grades == results["chance again"].grades


def test_spawned_workers_give_the_same_results(results):
    names = ["magics", "chance", "loop in C, ignoring signals in a call", "os._exit in a cell"]
    spawned = regrade_submissions(
        [results[name] for name in names], confined=False, timeout=TIMEOUT
    )
    for name in names:
        assert asdict(spawned[name]) == asdict(results[name]), name


def test_slow_libraries_are_loaded_only_for_a_notebook_that_needs_them(directory):
    # Split literals, so that the source does not trigger the preloads.
    names = "{'mat' 'plotlib', 'I' 'Python', 'pan' 'das'}"
    loaded = f"import sys\n{V} = sorted({names} & {{*sys.modules}})"
    cells = {
        "tables": f"# pandas\n{loaded}",
        "idle": f"%pip install x\n{loaded}",
        "drawn": f"plot_deer_detectors()\n{loaded}",
    }
    submissions = [
        create_submission(directory, name, edit_solution(replace={V_CELL: cells[name]}))
        for name in cells
    ]
    results = grade_submissions(submissions)
    assert "Your answer: 'pandas'" in get_failures(results["tables"])[VALUE.id]
    assert "Your answer: []" in get_failures(results["idle"])[VALUE.id]
    assert "matplotlib" in get_failures(results["drawn"])[VALUE.id]


def test_cell_that_stops_the_worker_while_parsed_costs_only_itself(directory, monkeypatch):
    monkeypatch.setattr(limits, "REPLY", 100_000)
    notebook = edit_solution(before={V_CELL: "x = 1\n" * 2000})
    [result] = grade_submissions([create_submission(directory, "long", notebook)]).values()
    assert result.score == result.max_score > 0


@pytest.mark.parametrize(
    ("counts", "run_count"), [((5, 6, 7), 1), ((7, 5, 6), 2)], ids=["in order", "out of order"]
)
def test_second_pass_runs_only_if_it_could_differ(counts, run_count, directory):
    sources = [
        "import builtins\nfrom course_lib import check",
        "builtins.runs = getattr(builtins, 'runs', 100) + 1",
        f"check({VALUE.id!r}, builtins.runs)",
    ]
    cells = [
        nbformat.v4.new_code_cell(source, execution_count=count)
        for source, count in zip(sources, counts, strict=True)
    ]
    submission = create_submission(
        directory, f"pass{run_count}", nbformat.v4.new_notebook(cells=cells)
    )
    [result] = grade_submissions([submission]).values()
    assert f"Your answer: {100 + run_count}" in get_failures(result)[VALUE.id]


def test_memory_limit_fails_one_question(directory):
    allocation = "hoard = [b'x' * 2**20 for _ in range(400)]"
    notebook = edit_solution(replace={F_CELL: f"{allocation}\n{HEAD}    return len(hoard)"})
    feedback = get_failures(
        grade_submissions(
            [create_submission(directory, "hoard", notebook)],
            memory=limits.MEMORY._replace(used=300 * limits.MIB),
        )["hoard"]
    )
    assert list(feedback) == [FUNCTION.id]
    assert "too much memory" in feedback[FUNCTION.id]
