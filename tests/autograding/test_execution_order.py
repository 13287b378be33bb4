"""Each scenario is executed in a real kernel in its own order, saved and then graded."""

import ast
from copy import replace

import nbformat
import pytest
from msgspec.structs import asdict
from nbclient import NotebookClient

from course_lib.i18n import using_language
from course_lib.questions import RIGHT
from course_tools.autograding.saved_output import parse_saved_output
from course_tools.utils.notebooks import Cell
from tests.autograding import scenarios
from tests.autograding.helpers import (
    create_submission,
    get_notes,
    grade_submissions,
    regrade_submissions,
)

SCENARIOS = scenarios.RIGHT | scenarios.WRONG | scenarios.NEWLY_RIGHT
SCENARIOS |= {name: scenario for name, (scenario, _text) in scenarios.NOT_REPRODUCED.items()}
GENERATED = {f"seed {seed}": scenarios.generate_scenario(seed) for seed in range(15)}
SCENARIOS |= GENERATED
KOREAN = replace(
    SCENARIOS["a chain from a missing package"],
    imports=f"{scenarios.IMPORTS}\nimport course_lib\ncourse_lib.set_language('ko')",
)
RESTART = f"""%reset -f
import sys, types
from course_lib.questions.checking import _latest_verdicts
_latest_verdicts.clear()
for name in {scenarios.STUDENT_ONLY_MODULES}:
    sys.modules[name] = types.SimpleNamespace(value=45, drive=types.SimpleNamespace(mount=len))
input = lambda: "0.75"
get_ipython().execution_count = 1
del sys, types, name, _latest_verdicts
"""
SHOWN = """from course_lib.questions.checking import _latest_verdicts
print({name: verdict.status for name, verdict in _latest_verdicts.items()})
"""


class Kernel(NotebookClient):
    def run(self, cell, *, store_history=True):
        self.nb.cells = [cell]
        return self.execute_cell(cell, 0, store_history=store_history)

    def run_without_history(self, source):
        outputs = self.run(nbformat.v4.new_code_cell(source), store_history=False).outputs
        return "".join(output.text for output in outputs)


def execute_scenario(scenario, kernel):
    """Return the notebook as it was saved, and the status that each last check showed."""
    imports, *cells = map(nbformat.v4.new_code_cell, [scenario.imports, *scenario.cells])
    shown = {}
    for step in ["restart", "imports", *(scenario.order or range(len(cells))), "restart"]:
        if step == "restart":
            shown |= ast.literal_eval(kernel.run_without_history(SHOWN))
            kernel.run_without_history(RESTART)
        else:
            kernel.run(imports if step == "imports" else cells[step])
    for index, source in scenario.edits.items():
        cells[index].source = source
    for index in scenario.as_text:
        cells[index] = nbformat.v4.new_markdown_cell(cells[index].source)
    notebook = nbformat.v4.new_notebook()
    notebook.cells = [imports, *(cell for cell in cells if cell.source is not None)]
    for cell in notebook.cells:
        if scenario.is_cleared and cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook, shown


@pytest.fixture(scope="module")
def executed(tmp_path_factory):
    student_directory, directory = (
        tmp_path_factory.mktemp("home"),
        tmp_path_factory.mktemp("submissions"),
    )
    for name, text in (file for scenario in SCENARIOS.values() for file in scenario.files.items()):
        (student_directory / name).parent.mkdir(exist_ok=True)
        (student_directory / name).write_text(text, encoding="utf-8")
    resources = {"metadata": {"path": str(student_directory)}}
    kernel = Kernel(nbformat.v4.new_notebook(), allow_errors=True, resources=resources)
    kernel.reset_execution_trackers()
    submissions, shown = [], {}
    with kernel.setup_kernel():
        for name, scenario in [*SCENARIOS.items(), ("korean", KOREAN)]:
            notebook, shown[name] = execute_scenario(scenario, kernel)
            files = tuple(
                (file, student_directory / file)
                for file in scenario.files
                if scenario.are_files_submitted
            )
            language = "ko" if scenario is KOREAN else "en"
            submissions.append(
                create_submission(directory, name, notebook, language=language, support_files=files)
            )
    return submissions, shown


@pytest.fixture(scope="module")
def results(executed):
    return grade_submissions(executed[0])


def get_statuses(result, questions):
    return {
        each.question_id: each.status for each in result.grades if each.question_id in questions
    }


@pytest.mark.parametrize("name", scenarios.RIGHT | scenarios.WRONG)
def test_status_equals_last_saved_check(name, executed, results):
    shown = executed[1][name]
    assert {status == RIGHT for status in shown.values()} == {name in scenarios.RIGHT}
    assert get_statuses(results[name], shown) == shown
    assert get_notes(results[name]) == ""


@pytest.mark.parametrize("name", scenarios.NOT_REPRODUCED)
def test_unreproduced_check_is_explained_in_note_and_feedback(name, results):
    result, expected_text = results[name], scenarios.NOT_REPRODUCED[name][1]
    assert result.score == 0
    (each,) = (each for each in result.grades if each.question_id in get_notes(result))
    assert expected_text in get_notes(result)
    assert expected_text in each.feedback


@pytest.mark.parametrize("name", scenarios.NEWLY_RIGHT)
def test_newly_right_answer_gets_a_note(name, results):
    assert get_statuses(results[name], ["02.3"]) == {"02.3": RIGHT}
    assert get_notes(results[name]).startswith("02.3: The last saved check shows no ✓")


def test_score_differs_from_saved_check_only_with_a_note(executed, results):
    for name in GENERATED:
        saw_right = executed[1][name].get("02.3") == RIGHT
        assert saw_right == bool(results[name].score) or "02.3" in get_notes(results[name]), name


def test_only_the_first_cause_is_named(results):
    for name in ("a chain from a missing package", "a function that needs a missing package"):
        assert not any("NameError" in each.feedback for each in results[name].grades)


def test_note_uses_current_language_and_feedback_the_submission_language(executed, results):
    assert "02.3: The notebook shows ✓" in get_notes(results["korean"])
    assert "노트북에는 ✓" in results["korean"].grades[2].feedback
    with using_language("ko"):
        (result,) = regrade_submissions([results["typed in"]]).values()
        assert "노트북에는 ✓" in get_notes(result)
    assert "The notebook shows ✓" in result.grades[2].feedback


def test_saved_output_changes_no_score(results, tmp_path):
    submissions = []
    for name in [*scenarios.WRONG, *scenarios.NOT_REPRODUCED, *scenarios.NEWLY_RIGHT]:
        notebook = nbformat.read(results[name].file.local_path, 4)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                text = "✓ Right · 02.2 · 2/2 points\n✓ Right · 02.3 · 1/1 points"
                cell.outputs = [nbformat.v4.new_output("stream", text=text)]
        submissions.append(create_submission(tmp_path, name, notebook))
    for name, result in grade_submissions(submissions).items():
        assert result.score == results[name].score, name


def test_spawned_workers_give_the_same_results(results):
    names = ["%%capture", "%run", "helpers.py", "checks in a loop", "corrected at the end"]
    spawned = regrade_submissions([results[name] for name in names], confined=False)
    for name in names:
        assert asdict(spawned[name]) == asdict(results[name]), name


def test_the_output_of_release_0_1_is_read_in_both_languages():
    outputs = [
        "✓ Right · 02.1 · 2/2 points",
        "✗ 오답 · 02.2 · 0/2점\n입력: y_true=[1]",
        "○ 풀지 않음 · 02.3 · 0/1점",
        "진행 상황: 3/10점\n02.4 · 1/1점 · ✓ 정답\n02.5 · 0/1점 · ○ 풀지 않음",
    ]
    saved = parse_saved_output([Cell("code", "", None, (output,)) for output in outputs])
    assert saved.latest == {"02.1": "✓", "02.2": "✗", "02.3": "○", "02.4": "✓"}
    assert saved.right == {"02.1", "02.4"}
