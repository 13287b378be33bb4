"""Which failures are attributed to the grader's environment, and what must work despite it."""

from copy import replace

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from course_lib.questions import RIGHT
from tests.autograding.helpers import (
    FUNCTION,
    VALUE,
    create_submission,
    get_grade,
    get_notes,
    grade_submissions,
    needs_confinement,
)
from tests.autograding.scenarios import CHECK_F, CHECK_V, HEAD, IMPORTS, WRONG_V, V

pytestmark = needs_confinement
NO_MODULE = "ModuleNotFoundError: No module named 'absent'"
SAVED_RIGHT = "✓ Right · 02.3 · 1/1 points"
IMPORT_IN_BODY = f"{HEAD}    import absent\n    return absent.precision(y_true, y_pred)"
FROM_PACKAGE = f"import absent\n{V} = absent.value"
REMOVED_FUNCTION = f"{V} = np.removed_function(0.75)"

# A cell is its source if it was never run, or else its source and its saved output.
WAITING = {
    "top-level import": [FROM_PACKAGE, CHECK_V],
    "import in a function": [IMPORT_IN_BODY, CHECK_F],
    "import in a function with a saved ✓": [IMPORT_IN_BODY, (CHECK_F, "✓ Right · 02.2")],
    "import that a function uses": ["import absent", f"{HEAD}    return absent.f()", CHECK_F],
    "import in the check": ["import absent", 'check("02.3", absent.value)'],
    "file in a function": [f"{HEAD}    return open('absent.txt').read()", CHECK_F],
    "file that a method reads": [f"{V} = []", f"{V}.append(open('absent').read())", CHECK_V],
    "optional package of pandas": [
        "import pandas, sys\nsys.modules['tabulate'] = None",
        f"{V} = pandas.DataFrame().to_markdown()",
    ],
    "subprocess": [f"import subprocess\n{V} = subprocess.run(['true'])", CHECK_V],
    "process pool": [f"import multiprocessing as m\n{V} = m.Pool(1).map(abs, [1])", CHECK_V],
    "socket in a function": [f"import socket\n{HEAD}    return socket.socket()", CHECK_F],
    "check saved before answering": [FROM_PACKAGE, (CHECK_V, "○ Not attempted · 02.3")],
    "installed after a saved error": [("import absent", NO_MODULE), (FROM_PACKAGE, ""), CHECK_V],
    "library version with a saved ✓": [REMOVED_FUNCTION, (CHECK_V, SAVED_RIGHT)],
    "input with a saved ✓": [f"{V} = float(input())", (CHECK_V, SAVED_RIGHT)],
    "side effect with a saved ✓": ["import absent", WRONG_V, (CHECK_V, SAVED_RIGHT)],
    "exam: top-level import": [(FROM_PACKAGE, "")],
    "exam: import in a function": [(IMPORT_IN_BODY, "")],
    "exam: library version": [(REMOVED_FUNCTION, "")],
}
FINAL = {
    "wrong value": [WRONG_V, CHECK_V],
    "unrelated import": ["import absent", WRONG_V, CHECK_V],
    "unrelated import, blank answer": ["import absent", f"{V} = ...", CHECK_V],
    "bug in a function": [f"{HEAD}    return undefined_name", CHECK_F],
    "bug with a saved ✓": [f"{V} = 1 / 0", (CHECK_V, SAVED_RIGHT)],
    "misspelled attribute": [REMOVED_FUNCTION, CHECK_V],
    "misspelled import": [f"from numpy import meen\n{V} = meen([1])", CHECK_V],
    "same error in the cell": [(FROM_PACKAGE, NO_MODULE), CHECK_V],
    "same error in the check": [
        (IMPORT_IN_BODY, ""),
        (CHECK_F, f"✗ Not yet · 02.2 · 0/2 points\nIt raised: {NO_MODULE}"),
    ],
    "exam: same error in the cell": [(FROM_PACKAGE, NO_MODULE)],
    "exam: same error in a trial call": [
        (IMPORT_IN_BODY, ""),
        (f"{FUNCTION.variable}([1], [1])", NO_MODULE),
    ],
    "exam: misspelled attribute": [(REMOVED_FUNCTION, "AttributeError: module 'numpy' has no")],
}
# Each of these computes `value`, which is 0.75.
SUPPORTED = {
    "ThreadPool": "from multiprocessing.pool import ThreadPool\n"
    "with ThreadPool(2) as pool: value, = pool.map(abs, [-0.75])",
    "multiprocessing.dummy": "from multiprocessing.dummy import Pool\n"
    "value = Pool(2).apply_async(abs, [-0.75]).get()",
    "concurrent.futures": "from concurrent.futures import ThreadPoolExecutor\n"
    "value = ThreadPoolExecutor().submit(abs, -0.75).result()",
    "sqlite": "import sqlite3, tempfile\npath = tempfile.gettempdir() + '/a.db'\n"
    "with sqlite3.connect(path) as db: db.execute('create table t as select 0.75')\n"
    "value, = sqlite3.connect(path).execute('select * from t').fetchone()",
    "sqlite temporary file": "import sqlite3\ndb = sqlite3.connect('')\n"
    "db.execute('create table t as select 0.75 x, randomblob(9000000)')\n"
    "value, = db.execute('select x from t').fetchone()",
    "shelve": "import shelve\nwith shelve.open('s') as s: s['a'] = 0.75\n"
    "with shelve.open('s') as s: value = s['a']",
    "tempfile and shutil": "import pathlib, shutil, tempfile\n"
    "with tempfile.TemporaryDirectory() as d, tempfile.NamedTemporaryFile(dir=d) as f:\n"
    "    pathlib.Path(d, 'a').touch(); pathlib.Path(d, 'a').write_text('0.75')\n"
    "    shutil.copytree(d, 'copy')\nvalue = float(open(shutil.copy('copy/a', 'b')).read())",
    "%pylab": "%pylab inline\nplot([1, 2])\nvalue = mean(array([0.5, 1]))",
    "%matplotlib": "%matplotlib inline\nimport matplotlib.pyplot as plt\n"
    "value = plt.bar([0], [0.75])[0].get_height()\nplt.show()",
    "pandas I/O": "import pandas as pd, sqlite3\npd.DataFrame({'x': [0.75]}).to_csv('a.csv.gz')\n"
    "pd.read_csv('a.csv.gz').to_pickle('a.zip')\npd.read_pickle('a.zip').to_json('a.json')\n"
    "pd.read_json('a.json')[['x']].to_sql('t', db := sqlite3.connect('a.db'))\n"
    "value = pd.read_sql('select x from t', db)['x'][0]",
    "joblib": "import joblib\njoblib.dump(-0.75, 'a')\n"
    "value, = joblib.Parallel(2)([joblib.delayed(abs)(joblib.load('a'))])",
}


def create_cell(count, cell):
    if isinstance(cell, str):
        return new_code_cell(cell)
    source, output = cell
    return new_code_cell(source, execution_count=count, outputs=[new_output("stream", text=output)])


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    directory, submissions = tmp_path_factory.mktemp("submissions"), []
    supported = {name: [code, 'check("02.3", value)'] for name, code in SUPPORTED.items()}
    for index, (name, cells) in enumerate((WAITING | FINAL | supported).items()):
        cells = [create_cell(*pair) for pair in enumerate([(IMPORTS, ""), *cells], start=1)]
        each = create_submission(directory, str(index), new_notebook(cells=cells))
        exercise = replace(each.exercise, exam_paper_code="CODE" * name.startswith("exam"))
        submissions.append(replace(each, match=replace(each.match, name=name), exercise=exercise))
    return grade_submissions(submissions)


@pytest.mark.parametrize("name", WAITING | FINAL)
def test_only_environment_failures_wait(name, results):
    question = FUNCTION if FUNCTION.variable in str((WAITING | FINAL)[name]) else VALUE
    grade = get_grade(results[name], question)
    assert grade.auto_score == 0
    assert grade.is_environment_failure == (name in WAITING), grade.feedback
    assert sum(each.is_environment_failure for each in results[name].grades) <= 1


def test_note_names_an_import_that_failed_inside_a_function(results):
    assert NO_MODULE in get_notes(results["import in a function with a saved ✓"])


@pytest.mark.parametrize("name", SUPPORTED)
def test_library_works_when_confined(name, results):
    grade = get_grade(results[name], VALUE)
    assert grade.status == RIGHT, grade.feedback
