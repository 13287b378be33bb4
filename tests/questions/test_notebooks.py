"""The solution and exercise notebooks that a source becomes."""

import json
import re
import subprocess
import sys

import nbformat
import pytest
from matplotlib import pyplot

from course_lib.i18n import LANGUAGES
from course_lib.questions import Written
from course_tools.authoring.exercises import create_exercise_notebook
from course_tools.authoring.sources import SourceError, read_edition
from tests.questions.harness import SETS, SOURCES, answer_cell, built

parametrize_sets = pytest.mark.parametrize("name", SETS)
parametrize_languages = pytest.mark.parametrize("language", LANGUAGES)
EXAMPLE = "02_precision_recall"


def get_graded_source(notebook, question):
    if isinstance(question, Written):
        return answer_cell(notebook, question).source
    return f'check("{question.id}", {question.variable})'


def test_every_source_has_its_set():
    assert sorted(path.stem for path in SOURCES.glob("*.py")) == list(SETS)


@parametrize_sets
@parametrize_languages
def test_exercise_does_not_depend_on_answers_or_explanations(name, language):
    """If rewriting every answer and explanation changes nothing, none of them can leak."""
    path = SOURCES / f"{name}.py"
    source, scrambled = (read_edition(path, language) for _copy in range(2))
    variables = iter(question.variable for question in SETS[name].questions)
    for cell in scrambled.cells:
        if "explanation" in cell.metadata.get("tags", []):
            cell.source, cell.id = "SECRET", "secret"
        elif "model-answer" in cell.metadata.get("tags", []):
            cell.source, cell.id = f"SECRET {next(variables)}", "secret"
        elif "BEGIN SOLUTION" in cell.source:
            secret = rf"\1\n{next(variables)} = 'SECRET'\n\2"
            pattern = r"(?s)(### BEGIN SOLUTION).*?( *### END SOLUTION)"
            cell.source, cell.id = re.sub(pattern, secret, cell.source), "secret"
    assert "SECRET" in json.dumps(scrambled)
    assert create_exercise_notebook(scrambled, path) == create_exercise_notebook(source, path)


@parametrize_sets
def test_answer_cell_holds_only_its_signature_and_placeholder(name):
    notebook = built(name, solved=False)
    for question in SETS[name].questions:
        rest = answer_cell(notebook, question).source.replace(question.placeholder, "").strip()
        assert re.fullmatch(rf"(def {question.variable}\([^)]*\):)?", rest)


@parametrize_sets
@parametrize_languages
@pytest.mark.parametrize("solved", [True, False])
def test_notebooks_are_valid_and_carry_each_question_s_points(name, language, solved):
    notebook = built(name, solved=solved, language=language)
    nbformat.validate(notebook)
    graded = [cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("grade")]
    assert [(cell.source, cell.metadata.nbgrader.points) for cell in graded] == [
        (get_graded_source(notebook, q), q.points) for q in SETS[name].questions
    ]
    (progress,) = (cell.source for cell in notebook.cells if cell.id == "progress")
    assert progress.startswith(f'progress("{name[:2]}"')


@parametrize_sets
@pytest.mark.parametrize("solved", [True, False])
def test_run_all_gives_full_or_zero_score(name, solved, capsys):
    namespace = {"__name__": "__main__"}
    for cell in built(name, solved=solved).cells:
        if cell.cell_type == "code":
            exec(cell.source, namespace)
    pyplot.close("all")
    total = SETS[name].points
    assert f"Your progress: {total if solved else 0}/{total} points" in capsys.readouterr().out


def test_given_cells_and_the_probe_do_not_import_the_answers():
    given = [
        cell.source
        for name in SETS
        for cell in read_edition(SOURCES / f"{name}.py", "en").cells
        if cell.cell_type == "code"
    ]
    imports = re.findall(
        r"^(?:from|import) course_lib[^(\n]*(?:\([^)]*\))?", "\n".join(given), re.M
    )
    check = "assert 'course_lib.questions' not in sys.modules"
    script = "\n".join(["import sys, course_lib.probe", *imports, check])
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("### END SOLUTION", "", "needs one ### BEGIN SOLUTION"),
        ("### BEGIN SOLUTION", "## BEGIN SOLUTION", "needs one ### BEGIN SOLUTION"),
        ("junk_folder_shares =", "other =", "must define junk_folder_shares"),
        ("## The junk folder", "The junk folder", "must start with"),
        (', "explanation"]', "]", 'prose tagged "explanation"'),
    ],
)
def test_invalid_source_raises_source_error(tmp_path, old, new, message):
    path = tmp_path / f"{EXAMPLE}.py"
    path.write_text((SOURCES / path.name).read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(SourceError, match=message):
        create_exercise_notebook(read_edition(path, "en"), path)
