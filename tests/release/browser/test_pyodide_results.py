"""32-bit Pyodide computes what the desktop does. Node runs the same WebAssembly as a browser."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from course_lib.material import material_dir
from course_tools.utils.notebooks import read_notebook
from tests.questions.harness import QUESTIONS, unit_of, wrong_answers

HERE = Path(__file__).parent
# Not as __main__, whose frames `check` takes for the student's.
RUN_ON_DESKTOP = "from tests.release.browser.platform_runner import main; main('notebooks')"
IMPORT_NAMES = {"pandas": "pandas", "scipy": "scipy", "scikit-learn": "sklearn"}
# Products of these counts do not fit in 32 bits, the default integer size in Pyodide.
LARGE_INPUTS = [
    "import numpy as np, course_lib as cl\nrandom = np.random.default_rng(0)\n"
    "y = random.integers(0, 2, 300_000)\nscores = np.round(random.random(300_000) + y / 4, 3)\n"
    "y_pred = (scores > 0.6).astype(int)\nmatrix = cl.confusion_matrix(y, y_pred)",
    "round(matrix.mcc, 10), round(matrix.cohen_kappa, 10)",
    "round(cl.ConfusionMatrix(*np.array([90_000, 70_000, 60_000, 80_000])).mcc, 10)",
    "round(cl.roc_auc(y, scores), 10), round(cl.average_precision(y, scores), 10)",
    "cl.confusion_matrix(y, y_pred, sample_weight=np.full(len(y), 100_000))",
    "print(cl.bootstrap_interval(cl.f1, y, y_pred, seed=1))",
    "print(cl.bootstrap_interval(cl.roc_auc, y[:900], scores[:900], seed=1))",
    "print(cl.bootstrap_interval(cl.f1, y, y_pred, seed=1, groups=np.arange(len(y)) % 50))",
]


def run_on_platform(command, *arguments, request=None):
    result = subprocess.run(
        [*command, *arguments],
        input=json.dumps(request),
        cwd=material_dir(),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout[-5000:] + result.stderr[-5000:]
    return result.stdout


@pytest.fixture(scope="module")
def node(pyodide_directory):
    return ["node", HERE / "run_in_pyodide.mjs", pyodide_directory]


def list_solution_cells():
    """Return each solution's code, then its sample mistakes and a seeded practice question."""
    notebooks = {
        path.stem: [cell.source for cell in read_notebook(path).cells if cell.kind == "code"]
        for path in sorted(material_dir().glob("solutions/*.ipynb"))
    }
    for question in QUESTIONS:
        check = f'check("{question.id}", {question.variable})'
        cells = notebooks[unit_of(question)]
        cells += [f"{source}\n{check}" for source, _mistake in wrong_answers(question)[:2]]
        cells.append(f'from course_lib import practice\npractice("{question.id}", seed=1)')
    return notebooks


def test_checks_and_large_inputs_give_the_desktop_outputs(node, pyodide_directory):
    available = json.loads((pyodide_directory / "pyodide-lock.json").read_bytes())["packages"]
    notebooks = list_solution_cells() | {"large inputs": LARGE_INPUTS}
    blocked = [module for package, module in IMPORT_NAMES.items() if package not in available]
    request = {"notebooks": notebooks, "blocked": blocked}
    expected, actual = (
        json.loads(run_on_platform(command, "notebooks", request=request).splitlines()[-1])
        for command in ([sys.executable, "-c", RUN_ON_DESKTOP], node)
    )
    assert not [output for output in actual["large inputs"] if output.startswith("raised")]
    assert sum("Right" in output for output in actual["02_precision_recall"]) >= 7
    differences = [
        (name, *cell)
        for name, sources in notebooks.items()
        for cell in zip(sources, expected[name], actual[name], strict=True)
        if cell[1] != cell[2]
    ]
    assert differences == []


def test_metric_tests_pass(node, pyodide_directory):
    if not (pyodide_directory / "test-packages").is_dir():
        pytest.skip("the distribution has no test-packages/, which .ci/pyodide installs")
    paths = "tests/metrics", "course_lib/metrics"
    output = run_on_platform(node, "metrics", "--doctest-modules", *paths)
    assert int(re.search(r"(\d+) passed", output)[1]) > 200
