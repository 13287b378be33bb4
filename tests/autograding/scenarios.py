"""Notebooks for questions 02.2 and 02.3, each with the order in which its cells were run."""

from dataclasses import dataclass, field
from random import Random

from tests.autograding.helpers import FUNCTION, VALUE

F, V = FUNCTION.variable, VALUE.variable
IMPORTS = "import numpy as np\nfrom course_lib import check, hint, progress"
HEAD = f"def {F}(y_true, y_pred):\n"
RIGHT_F = HEAD + (
    "    flagged = np.asarray(y_true)[np.asarray(y_pred) == 1]\n"
    "    return flagged.mean() if len(flagged) else float('nan')"
)
HELPER = RIGHT_F.replace(F, "helper")
VIA_HELPER = HEAD + "    return helper(y_true, y_pred)"
BLANK_F, WRONG_F = HEAD + "    return ...", HEAD + "    return np.mean(y_true)"
RIGHT_V, WRONG_V, BLANK_V = f"{V} = 45 / 60", f"{V} = 0.123", f"{V} = ..."
CHECK_F, CHECK_V = f'check("02.2", {F})', f'check("02.3", {V})'
COLAB = (
    "import importlib.util\n"
    "if not importlib.util.find_spec('course_lib'):\n"
    "    from google.colab import files\n"
    "    %pip install --quiet {next(iter(files.upload()))}"
)
# The student's kernel has these. The grader does not.
STUDENT_ONLY_MODULES = ("google", "google.colab", "homeplots")


@dataclass
class Scenario:
    """`order` holds indices into `cells`. The cell with `imports` precedes them."""

    cells: list[str]
    order: list[int | str] | None = None  # Top to bottom by default. Also "imports" and "restart".
    files: dict[str, str] = field(default_factory=dict)
    imports: str = IMPORTS
    # What happened after the last run.
    edits: dict[int, str | None] = field(default_factory=dict)  # None deletes the cell.
    as_text: list[int] = field(default_factory=list)
    is_cleared: bool = False
    are_files_submitted: bool = True


def prepend_imports(imports):
    return Scenario([RIGHT_F, CHECK_F], imports=f"{imports}\n{IMPORTS}")


# The verdict is what `check` last showed, which is ✓.
RIGHT = {
    "tidy": Scenario([RIGHT_F, CHECK_F, RIGHT_V, CHECK_V, 'progress("02")']),
    "a value in the check": Scenario([BLANK_V, 'check("02.3", 45 / 60)']),
    "a lambda in the check": Scenario([HELPER, 'check("02.2", lambda t, p: helper(t, p))']),
    "a renamed function": Scenario([HELPER, 'check("02.2", helper)']),
    "keywords": Scenario(['check(answer=0.75, question="02.3")']),
    "no leading zero": Scenario(['check("2.3", 0.75)']),
    "check renamed": Scenario(["from course_lib import check as c", 'c("02.3", 0.75)']),
    "check by its module": Scenario(["import course_lib as cl", 'cl.check("02.3", 0.75)']),
    "check in a function": Scenario(["def go(n, a):\n    check(f'02.{n}', a)", "go(3, 0.75)"]),
    "check inside print": Scenario(['print(check("02.3", 0.75))']),
    "checks in a loop": Scenario(
        [HELPER, 'for q, a in {"02.2": helper, "02.3": 0.75}.items():\n    check(q, a)']
    ),
    "tries in a loop": Scenario(['for a in (0.1, 0.5, 0.75):\n    check("02.3", a)']),
    "wrong, then right": Scenario([WRONG_V, CHECK_V, RIGHT_V, CHECK_V]),
    "a check that never runs": Scenario([RIGHT_V, CHECK_V, 'if False:\n    check("02.3", 0)']),
    "a check with a typo below": Scenario([RIGHT_V, CHECK_V, 'check("02.3", nonsense)']),
    "one name for every answer": Scenario(
        [f"{HELPER}\na = helper", 'check("02.2", a)', "a = 0.75", 'check("02.3", a)']
    ),
    "a list changed after the check": Scenario(['a = [0.75]\ncheck("02.3", a)\na[0] = 0']),
    "above the untouched blank": Scenario([RIGHT_V, BLANK_V, CHECK_V], [0, 2]),
    "above the blank, which ran first": Scenario([RIGHT_F, BLANK_F, CHECK_F], [1, 2, 0, 2]),
    "above the blank, cleared": Scenario([RIGHT_F, BLANK_F, CHECK_F], [0, 2], is_cleared=True),
    "an old try below the check": Scenario([RIGHT_F, CHECK_F, WRONG_F]),
    "the blank pasted below the check": Scenario([RIGHT_F, CHECK_F, BLANK_F]),
    "an old try before the check": Scenario([RIGHT_V, WRONG_V, CHECK_V], [1, 2, 0, 2]),
    "an old try with its check below": Scenario([RIGHT_V, CHECK_V, WRONG_V, CHECK_V], [2, 3, 0, 1]),
    "an old try below an error": Scenario([RIGHT_V, f"1 / 0\n{WRONG_V}", CHECK_V]),
    "an old try in a cell that is no Python": Scenario([RIGHT_V, f"{WRONG_V}\nwhy not", CHECK_V]),
    "input, and out of order": Scenario([f"input()\n{RIGHT_V}", WRONG_V, CHECK_V], [1, 0, 2]),
    "corrected at the end": Scenario([WRONG_V, CHECK_V, RIGHT_V], [0, 1, 2, 1]),
    "the check above the answer": Scenario([CHECK_V, RIGHT_V], [1, 0]),
    "a helper further down": Scenario([VIA_HELPER, CHECK_F, HELPER], [2, 0, 1]),
    "a helper further down, run again": Scenario([VIA_HELPER, CHECK_F, HELPER], [2, 0, 1, 2]),
    "Run All, twice": Scenario([VIA_HELPER, CHECK_F, HELPER], [0, 1, 2, "imports", 0, 1, 2]),
    "Run All twice, with a builtin replaced below": Scenario(
        [f"{V} = abs(-1)", CHECK_V, "abs = lambda x: 0.75"], [0, 1, 2, "imports", 0, 1, 2]
    ),
    "Run All twice, with a module changed below": Scenario(
        [f"{V} = getattr(np, 'mine', 0)", CHECK_V, "np.mine = 0.75"], [0, 1, 2, "imports", 0, 1, 2]
    ),
    "imports run again last": Scenario([RIGHT_F, WRONG_F, CHECK_F], [1, 0, 2, "imports"]),
    "two sittings": Scenario(
        [RIGHT_F, CHECK_F, RIGHT_V, CHECK_V], [0, 0, 0, 1, "restart", "imports", 2, 3]
    ),
    "a counter, and a cell run twice": Scenario(
        ["n = 44", "n += 1", 'check("02.3", n / 60)'], [0, 0, 1, 2]
    ),
    "the last result": Scenario(["45 / 60", 'check("02.3", _)']),
    "a numbered result": Scenario(["45 / 60", "1", 'check("02.3", Out[2])']),
    "input above the imports": prepend_imports("name = input()"),
    "Drive above the imports": prepend_imports(
        "from google.colab import drive\ndrive.mount('/content')"
    ),
    "a package that the grader lacks": prepend_imports("import homeplots"),
    "two imports on a line": Scenario(
        [RIGHT_F, CHECK_F], imports="import homeplots, numpy as np\nfrom course_lib import check"
    ),
    "Colab's set-up cell": prepend_imports(COLAB),
    "magics": prepend_imports("%matplotlib agg\n%env A=1\n!echo\nfiles = !echo\n%precision 3"),
    "helpers.py": Scenario(
        ["from helpers import helper", 'check("02.2", helper)'],
        files={"helpers.py": f"import numpy as np\n{HELPER}"},
    ),
    "%run": Scenario(["%run mine.py", CHECK_V], files={"mine.py": RIGHT_V}),
    "a data file": Scenario(
        ['check("02.3", float(open("data/share.txt").read()))'], files={"data/share.txt": "0.75"}
    ),
    "%%writefile": Scenario(["%%writefile own.py\na = 0.75", 'import own\ncheck("02.3", own.a)']),
    "%%capture": Scenario(["%%capture out\nprint(45 / 60)", 'check("02.3", float(out.stdout))']),
    "a captured check": Scenario([f"%%capture out\n{RIGHT_V}\n{CHECK_V}", "out.show()"]),
    "%%time": Scenario([f"%%time\n{RIGHT_V}", CHECK_V]),
    "a pasted prompt": Scenario([f">>> {RIGHT_V}", CHECK_V]),
    "an indented cell": Scenario([f"  {RIGHT_V}", CHECK_V]),
    "read off the figure": Scenario(
        [
            "from course_lib.plots.exercise_figures.precision_recall import plot_deer_detectors",
            "bars = [bar.get_width() for bar in plot_deer_detectors().patches]",
            'check("02.3", 0.75 if sum(bars) > 0 else 0)',
        ]
    ),
    "a dataclass": Scenario(
        [
            "from __future__ import annotations\nfrom dataclasses import dataclass",
            "@dataclass\nclass Counts:\n    tp: Later\n    fn: int",
            'c = Counts(45, 15)\ncheck("02.3", c.tp / (c.tp + c.fn))',
        ]
    ),
    "the answer turned into Markdown": Scenario([RIGHT_F, CHECK_F], as_text=[0]),
    "the answer turned into a heading": Scenario(
        [RIGHT_F, CHECK_F], edits={0: f"## {RIGHT_F}"}, as_text=[0]
    ),
    "a helper turned into Markdown": Scenario([HELPER, VIA_HELPER, CHECK_F], as_text=[0]),
    "the check turned into Markdown": Scenario([RIGHT_V, CHECK_V], as_text=[1]),
    "an old try put aside as Markdown": Scenario([RIGHT_V, WRONG_V, CHECK_V], [0, 2], as_text=[1]),
    "a note that looks like code": Scenario(
        ["float = 3", RIGHT_F, CHECK_F], [1, 2], as_text=[0], is_cleared=True
    ),
    "checks deleted": Scenario([RIGHT_F, CHECK_F, RIGHT_V, CHECK_V], edits={1: None, 3: None}),
    "the import of check deleted": Scenario(
        ["from course_lib import check", 'check("02.3", 0.75)'], imports="pass", edits={0: None}
    ),
    "a stray line typed afterwards": Scenario(
        [RIGHT_F, CHECK_F], edits={0: f"ㅁ ㄴ(\n{RIGHT_F}\nmy answer"}
    ),
}
# The verdict is what `check` last showed, which is not ✓.
WRONG = {
    "wrong": Scenario([WRONG_F, CHECK_F, WRONG_V, CHECK_V]),
    "blank": Scenario([BLANK_F, CHECK_F, BLANK_V, CHECK_V]),
    "wrong, and run out of order": Scenario([WRONG_F, CHECK_F, WRONG_V, CHECK_V], [2, 3, 0, 1]),
    "a helper that came too late": Scenario([VIA_HELPER, CHECK_F, HELPER]),
    "the right answer only as a note": Scenario([WRONG_V, RIGHT_V, CHECK_V], [0, 2], as_text=[1]),
    "a ✓ that was typed as Markdown": Scenario(
        ["✓ Right · 02.3 · 1/1 points", WRONG_V, CHECK_V], [1, 2], as_text=[0]
    ),
}
# No points, with a note. Student and instructor both get the expected text.
NOT_REPRODUCED = {
    "changed after the check": (Scenario([RIGHT_V, CHECK_V], edits={0: WRONG_V}), "changed after"),
    "a deleted helper": (Scenario([HELPER, VIA_HELPER, CHECK_F], edits={0: None}), "missing"),
    "a deleted value": (
        Scenario(["tp = 45", f"{V} = tp / 60", CHECK_V], edits={0: None}),
        "name 'tp' is not defined",
    ),
    "a chain from a missing package": (
        Scenario(["import homeplots as h", "tp = h.value", f"{V} = tp / 60", CHECK_V]),
        "No module named 'homeplots'",
    ),
    "a function that needs a missing package": (
        Scenario(["import homeplots as h", RIGHT_F.replace("\n", "\n    h.value\n", 1), CHECK_F]),
        "No module named 'homeplots'",
    ),
    "helpers.py left at home": (
        Scenario(
            ["from left import *", 'check("02.3", share)'],
            files={"left.py": "share = 0.75"},
            are_files_submitted=False,
        ),
        "No module named 'left'",
    ),
    "typed in": (Scenario([f"{V} = float(input())", CHECK_V]), "float(input())"),
    "right, then wrong": (
        Scenario([RIGHT_V, CHECK_V, 'check("02.3", 0.5)']),
        "the last one counts",
    ),
    "right, but something else was checked": (
        Scenario([RIGHT_V, 'check("02.3", 0.5)']),
        "ends up right",
    ),
    "corrected and never checked": (Scenario([WRONG_V, CHECK_V, RIGHT_V]), "ends up right"),
    "only progress is left": (
        Scenario([RIGHT_V, CHECK_V, 'progress("02")'], edits={0: None, 1: None}),
        "shows ✓",
    ),
    "a printed ✓": (Scenario([WRONG_V, "print('✓ Right · 02.3 · 1/1 points')"]), "shows ✓"),
}
# Points that the saved check does not show, with a note.
NEWLY_RIGHT = {
    "corrected in place": Scenario([WRONG_V, CHECK_V], edits={0: RIGHT_V}),
    "answered below a blank check": Scenario([BLANK_V, CHECK_V, RIGHT_V]),
    "the check itself raised": Scenario([f"1 / 0\n{RIGHT_V}", CHECK_V]),
    "below a line that fails": Scenario([f"1 / 0\n{RIGHT_V}", BLANK_V, CHECK_V]),
}


def generate_scenario(seed):
    """Sample cells from a pool and run them in a random order, with repeats and a check."""
    random = Random(seed)
    pool = [RIGHT_V, RIGHT_V, WRONG_V, BLANK_V, CHECK_V, "tp = 45", "tp = 1", f"{V} = tp / 60"]
    pool += ['check("02.3", tp / 60)', f"1 / 0\n{WRONG_V}", f"input()\n{RIGHT_V}", f"del {V}"]
    cells = [*random.choices(pool, k=4), RIGHT_V, CHECK_V]
    random.shuffle(cells)
    order = random.choices(range(len(cells)), k=random.randint(3, 10))
    return Scenario(cells, [*order, cells.index(CHECK_V), *random.choices(order, k=seed % 3)])
