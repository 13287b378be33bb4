"""What a student sees from `check`, `hint` and `progress` in an IPython shell."""

import re
import sys
from collections import Counter

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from matplotlib import pyplot
from traitlets.config import Config

from course_lib.probe import tracing
from course_lib.questions import Function, Procedure, Written, checking, find_question, question_set

CHECK_ALARM = '\ncheck("02.2", alarm_precision)'


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run a cell; return the one bundle that it displayed."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setattr(checking, "_latest_verdicts", {})
    monkeypatch.setattr(checking, "_hint_counts", Counter())
    monkeypatch.setattr(checking, "_in_practice", {})
    # The shell replaces the main module with its own namespace.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.run_cell("import numpy as np\nfrom course_lib import check, hint, progress")

    def run_cell(source):
        with capture_output() as captured:
            result = shell.run_cell(source)
        result.raise_error()
        assert (captured.stdout, captured.stderr, result.result) == ("", "", None)
        (displayed,) = captured.outputs
        return displayed.data

    yield run_cell
    InteractiveShell.clear_instance()


def test_check_shows_smallest_failing_input_values_and_mistake(run):
    output = run("alarm_precision = lambda t, p: p[t == 1].mean()" + CHECK_ALARM)["text/plain"]
    assert output.splitlines()[:4] == [
        "✗ Not yet · 02.2 · 0/2 points",
        "Input: y_true=np.array([1, 0]), y_pred=np.array([1, 1])",
        "You returned: 1.0",
        "Expected: 0.5",
    ]
    assert "Computed recall instead of precision: That is the recall" in output


def test_check_shows_student_line_of_an_error(run):
    source = "def alarm_precision(t, p):\n    n = 3\n    return np.reshape(t, (n, n))"
    output = run(source + CHECK_ALARM)["text/plain"]
    assert "It raised: ValueError: cannot reshape" in output
    assert "Line 3 of your cell: return np.reshape(t, (n, n))" in output
    assert ".py" not in output


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        ("def alarm_precision(t, p): exit()", "Called exit"),
        ("def alarm_precision(t, p): return input()", "Asked for input"),
        ("def alarm_precision(t, p):\n  while True: print(t)", "Timed out"),
        ("def alarm_precision(tp, fp, fn): return 1", "Wrong parameters"),
        ("def alarm_precision(t, p): t[p == 1]", "Nothing returned"),
        ("def alarm_precision(t, p):\n  print(0.5)\n  return ...", "Printed instead of returned"),
        ("def alarm_precision(t, p): return 0.75", "Returned the same result for every input"),
        ("def alarm_precision(t, p): return f'{t[p == 1].mean()}'", "Wrong form of answer"),
        ("from course_lib import precision as alarm_precision", "Called the library"),
        ("alarm_precision = 0.75", "Not a function"),
    ],
)
def test_general_mistakes_are_named(run, monkeypatch, source, mistake):
    if mistake == "Timed out":
        monkeypatch.setattr(tracing, "TIME_LIMIT", 0.05)
    assert f"\n{mistake}: " in run(source + CHECK_ALARM)["text/plain"]


def test_check_escapes_html_in_answers(run):
    html = run('check("02.3", "<img src=x onerror=alert(1)>")')["text/html"]
    assert "<img" not in html
    assert "&lt;img src=x" in html


def test_given_code_is_not_attempted_even_with_a_comment_added(run):
    source = find_question("02.4").placeholder.replace("\n", "  # Hmm.\n\n", 1)
    output = run(source + '\ncheck("02.4", search_recall)')["text/plain"]
    assert output.startswith("○ Not attempted")
    assert "Input: relevant=[1, 2], returned=[1]" in output
    assert "Computed precision instead of recall" not in output


def test_hint_adds_one_hint_per_call(run):
    hints = find_question("02.2").hints
    for requested in (1, 2, 3, 3):
        output = run('hint("02.2")')["text/plain"]
        assert [text for text in hints if text in output] == hints[:requested]


def test_progress_follows_the_latest_check(run):
    run('check("02.3", 0.75)')
    run('check("02.6", 288)')
    run('check("02.6", 287)')
    lines = run('progress("02")')["text/plain"].splitlines()
    assert lines[0] == "Your progress: 1/10 points"
    assert lines[1] == "02.1 · – Not run"
    assert lines[3] == "02.3 · 1/1 points · ✓ Right"
    assert lines[6] == "02.6 · 0/2 points · ✗ Not yet"


def test_progress_reports_unrun_cells_in_a_new_kernel(run):
    output = run('progress("02")')["text/plain"]
    assert output.startswith("Your progress: the cells have not been run")
    assert "Not attempted" not in output and "0/" not in output
    run('check("02.3", ...)')
    assert "02.3 · 0/1 points · ○ Not attempted" in run('progress("02")')["text/plain"]


@pytest.mark.parametrize("before", ["", "del hint\n", "hint = 3\n"])
def test_suggested_hint_call_is_runnable(run, before):
    suggestion = run(before + 'check("02.3", 0.1)')["text/plain"].splitlines()[-1]
    assert run(suggestion.partition(": ")[2])["text/plain"].startswith("Hint 1 of")


@pytest.mark.parametrize(
    ("answer", "expected_text"),
    [("4 / 5", "✓"), ("80", "percentage"), ("1 / 5", "wrong cases"), ("...", "○")],
)
def test_warm_up_question(run, answer, expected_text):
    assert expected_text in run(f'check("00.1", {answer})')["text/plain"]


@pytest.mark.parametrize(
    ("question", "message"),
    [("2.3", None), (2.3, "in quotes"), ("02.99", '"02.1", "02.2"'), ("../x.1", '"01", "02"')],
)
def test_find_question_normalizes_or_rejects_ids(question, message):
    if message is None:
        assert find_question(question).id == "02.3"
    else:
        with pytest.raises(ValueError, match=message):
            find_question(question)


def test_check_raises_for_wrong_answers_under_nbgrader(run, monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert run('check("02.3", 0.75)')["text/plain"].startswith("✓")
    short_only = "alarm_precision = lambda t, p: t[:10][p[:10] == 1].mean()"
    for source in ['check("02.3", ...)', 'check("02.3", 0.9)', short_only + CHECK_ALARM]:
        with pytest.raises(AssertionError, match="0/. points"):
            run(source)


def test_written_answer_is_shown_back_without_points(run, monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert run('check("02.8", ...)')["text/plain"].startswith("○ Not attempted · 02.8\n")
    output = run('check("02.8", "A miss is worse.")')["text/plain"]
    assert output.startswith("✎ Written · 02.8\nA miss is worse.\n")
    assert "\n02.8 · ✎ Written" in run('progress("02")')["text/plain"]


def test_practice_does_not_change_progress(run):
    run('check("02.6", 288)')
    before = run('progress("02")')
    requested = run('from course_lib import practice\npractice("02.6", seed=1)')["text/markdown"]
    assert "needless_referrals" not in requested
    assert 'practice_answer = ...\ncheck("practice", practice_answer)' in requested
    recall, precision, affected = map(float, re.findall(r"\d+(?:\.\d+)?", requested)[:3])
    referred = recall * affected / precision

    output = run(f'check("practice", {referred})')["text/plain"]
    assert output.startswith("✗ Not yet · practice\n") and "Counted everything flagged" in output
    assert "Start with recall" in run('hint("practice")')["text/plain"]
    output = run(f'check("practice", {referred - recall * affected})')["text/plain"]
    assert output == "✓ Right · practice"
    assert run('progress("02")') == before


@pytest.mark.parametrize("unit", [f"{number:02}" for number in range(1, 13)])
def test_practice_draws_every_question_before_repeating(unit, monkeypatch, capsys):
    monkeypatch.setattr(checking, "_practice_counts", Counter())
    monkeypatch.setattr(checking, "_in_practice", {})
    count = sum(
        not isinstance(q, Function | Procedure | Written) for q in question_set(unit).questions
    )
    for _turn in range(count):
        checking.practice(unit)
    figures = len(pyplot.get_fignums())
    pyplot.close("all")
    assert len(set(re.findall("### Practice: .*", capsys.readouterr().out))) == count
    assert figures == 1


def test_practice_answer_cell_stays_right_after_redraw_and_restart(run, monkeypatch):
    statement = run('from course_lib import practice\npractice("02.6")')["text/markdown"]
    answer = checking._in_practice["practice"].answer
    question_text, code = re.fullmatch(r"(?s)(.*)\n\nCopy.*```python\n(.*)```", statement).groups()
    run('practice("02.1")')
    for _attempt in range(2):
        with capture_output() as captured:
            exec(code.replace("...", str(answer)), {})
        outputs = [displayed.data["text/plain"] for displayed in captured.outputs]
        assert outputs == [question_text, "✓ Right · practice"]
        monkeypatch.setattr(checking, "_in_practice", {})


def test_removed_question_shows_notice_and_fails_under_nbgrader(run, monkeypatch):
    assert "release 0.1" in run('check("12.1", ...)')["text/plain"]
    assert "12.5 · – Not run" in run('progress("12")')["text/plain"]
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    with pytest.raises(ValueError, match="release 0.1"):
        run('check("12.1", ...)')


def test_practice_reports_invalid_usage(run):
    for call in ('check("practice", 1)', 'hint("practice")'):
        assert "No practice question has been asked" in run(call)["text/plain"]
    with pytest.raises(ValueError, match="name one question"):
        checking.practice("02", version=1)
    with pytest.raises(ValueError, match="02.2 has no version with new numbers"):
        checking.practice("02.2")
