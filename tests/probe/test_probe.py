"""Observing answers, however they behave."""

import builtins
import json
import sys
from collections import namedtuple
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import count

import numpy as np
import pandas
import polars
import pytest
from matplotlib.figure import Figure

from course_lib.probe import ASKED_FOR_INPUT, TIMED_OUT, observe, tracing
from course_lib.probe.serialization import MAX_TEXT, Opaque, decode, encode


@dataclass
class Pair:
    low: float
    high: float


def observe_source(source, calls=((1,),), **request):
    namespace = {"__name__": "__main__"}
    exec(source, namespace)
    observation = observe(namespace["f"], {"calls": [list(call) for call in calls]} | request)
    return json.loads(json.dumps(observation, allow_nan=False, ensure_ascii=False).encode())


@pytest.fixture
def short_timeout(monkeypatch):
    monkeypatch.setattr(tracing, "TIME_LIMIT", 0.05)


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (Fraction(3, 4), 0.75),
        (Decimal("0.75"), 0.75),
        (np.float32(0.75), 0.75),
        (np.array(3), 3),
        (np.array([[True, False]]), [[True, False]]),
        (np.array([[1.5, np.inf]]), [[1.5, float("inf")]]),
        (np.array([0.5], np.float16), [0.5]),
        (pandas.Series([1, 2]), [1, 2]),
        (polars.Series([1, 2]), [1, 2]),
        (namedtuple("Point", "x y")(1, 2), [1, 2]),
        (Pair(0.1, 0.2), {"low": 0.1, "high": 0.2}),
        ({np.int64(1): (2, 3), (4, 5): None}, {1: [2, 3], (4, 5): None}),
        ({"a", "b"}, {"a", "b"}),
        (range(2), [0, 1]),
        (10**400, float("inf")),
        ("\ud800", "?"),
        (1j, Opaque("complex")),
        (count(), Opaque("count")),
        (np.zeros(10**6), Opaque("ndarray")),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values_become_plain_data(value, plain):
    assert decode(json.loads(json.dumps(observe(value, {})["value"], allow_nan=False))) == plain


def test_request_can_keep_long_text():
    assert observe("x" * 999, {})["value"] == "x" * MAX_TEXT
    assert observe("x" * 999, {"text": 1000})["value"] == "x" * 999


def test_plot_becomes_its_labels_and_points():
    ax = Figure().add_subplot(xlabel="recall")
    ax.plot([0, 1], [1, 0.5])
    ax.scatter([0.2], [0.9])
    shown = {"xlabel": "recall", "ylabel": "", "lines": [[[0, 1], [1, 0.5]], [[0.2, 0.9]]]}
    assert decode(observe([ax, ax.figure], {})["value"]) == [shown, shown]


def test_list_that_contains_itself_is_opaque():
    loop = []
    loop.append(loop)
    assert decode(observe(loop, {})["value"]) == Opaque("list")


def test_each_call_gets_fresh_inputs_as_lists_and_then_as_arrays():
    labels = [1, 2]
    source = "def f(x):\n    x[0] += 1\n    return x, type(x).__name__"
    as_lists, as_arrays = observe_source(source, [(labels,), (labels,)])["runs"]
    assert [call["value"] for call in as_lists] == [[[2, 2], "list"]] * 2
    assert [call["value"] for call in as_arrays] == [[[2, 2], "ndarray"]] * 2
    assert labels == [1, 2]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("import sys; sys.exit()", "SystemExit"),
        ("input('?')", ASKED_FOR_INPUT),
        ("return f(x)", "RecursionError"),
        ("return [0] * 2**62", "MemoryError"),
    ],
)
def test_errors_are_recorded_and_interpreter_state_is_restored(body, error):
    before = sys.stdout, sys.stdin, builtins.input, sys.monitoring.get_events(tracing._TOOL_ID)
    assert observe_source(f"def f(x):\n    {body}")["runs"][0][0]["error"]["type"] == error
    assert (
        sys.stdout,
        sys.stdin,
        builtins.input,
        sys.monitoring.get_events(tracing._TOOL_ID),
    ) == before


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True: print('x' * 1000)",
        "while True:\n        try: x += 1\n        except Exception: pass",
        "return (x for _ in iter(int, 1) if False)",
        "while True:\n        try:\n            while True: x += 1\n        except: pass",
        "import itertools; return sum(map(lambda n: n, itertools.count()))",
    ],
)
def test_endless_loop_times_out_once(body, short_timeout, capsys):
    ((call,),) = observe_source(f"def f(x):\n    {body}", [(1,), (2,)])["runs"]
    assert call["error"]["type"] == TIMED_OUT
    assert len(call["printed"]) <= MAX_TEXT
    assert capsys.readouterr().out == ""


def test_request_overrides_the_timeout(short_timeout):
    source = "import time\ndef f(x):\n    time.sleep(0.3)\n    return x"
    assert observe_source(source)["runs"][0][0]["error"]["type"] == TIMED_OUT
    assert observe_source(source, seconds=60)["runs"][0][0]["value"] == 1


def test_library_call_is_detected_in_every_observation():
    source = "import statistics\ndef f(x):\n    return statistics.harmonic_mean([x])"
    assert observe_source(source)["libraries"] == []
    for _repeat in range(2):
        watch = ["statistics.harmonic_mean"]
        assert observe_source(source, watch=watch)["libraries"] == watch


def test_timeout_still_applies_after_a_nested_observation(short_timeout):
    source = (
        "from course_lib.probe import observe\ndef f(x):\n    observe(1, {})\n    while 1: pass"
    )
    assert observe_source(source)["runs"][0][0]["error"]["type"] == TIMED_OUT


def test_closing_stdout_affects_only_that_call():
    source = "import sys\ndef f(x):\n    print(x)\n    x or sys.stdout.close()"
    (calls,) = observe_source(source, [(0,), (1,)])["runs"]
    assert [call["printed"] for call in calls] == ["", "1\n"]


def test_large_array_argument_round_trips_exactly():
    table = np.random.default_rng(0).normal(size=(5000, 30))
    source = "def f(X):\n    return X[:, 7]"
    ((call,),) = observe_source(source, [(encode(table),)], forms=["arrays"])["runs"]
    assert call["value"] == table[:, 7].tolist()


def test_slow_import_does_not_time_out(tmp_path, monkeypatch, short_timeout):
    (tmp_path / "slow_library.py").write_text("import time\ntime.sleep(0.3)")
    monkeypatch.syspath_prepend(tmp_path)
    (call,) = observe_source("def f(x):\n    import slow_library\n    return x")["runs"][0]
    assert call["value"] == 1


def test_keyboard_interrupt_propagates():
    with pytest.raises(KeyboardInterrupt):
        observe_source("def f(x):\n    raise KeyboardInterrupt")


@pytest.mark.parametrize(
    ("source", "libraries"),
    [
        ("from course_lib import precision as f", ["course_lib"]),
        (
            "from course_lib import recall as r\ng = lambda *a: r(*a)\nf = lambda *a: g(*a)",
            ["course_lib"],
        ),
        ("import sklearn.metrics as m\nf = lambda t, p: m.recall_score(t, p)", ["sklearn"]),
        ("import course_lib, sklearn, numpy\nf = lambda t, p: print(numpy.mean(t))", []),
    ],
)
def test_library_calls_are_recorded_and_imports_are_not(source, libraries):
    assert observe_source(source, [([1, 0], [1, 1])])["libraries"] == libraries


@pytest.mark.parametrize(
    ("source", "watch", "is_recorded"),
    [
        ("from statistics import median as f", "statistics.median", True),
        ("import statistics as s\nf = lambda x: s.median(x)", "statistics.median", True),
        ("from scipy.stats import gmean as f", "scipy.stats.gmean", True),
        ("from statistics import median, mean as f", "statistics.median", False),
        ("from numpy import median as f", "statistics.median", False),
        ("from statistics import median as f", "stat.median", False),
        ("def median(x):\n    return x[0]\nf = median", "statistics.median", False),
    ],
)
def test_function_call_is_recorded_only_if_requested(source, watch, is_recorded):
    assert observe_source(source, [([1, 2],)], watch=[watch])["libraries"] == (
        [watch] if is_recorded else []
    )
    assert observe_source(source, [([1, 2],)])["libraries"] == []
