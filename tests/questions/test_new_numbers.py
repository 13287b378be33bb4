"""With any numbers that a question draws, its text, figure, solution and key agree."""

import re
from functools import cache
from random import Random

import numpy as np
import pytest
from matplotlib import pyplot

from course_lib.i18n import LANGUAGES, _, using_language
from course_lib.questions import (
    NOT_YET,
    RIGHT,
    Choice,
    Choices,
    Function,
    Number,
    Numbers,
    Procedure,
    Written,
    catalog,
    draw_question,
    find_question,
    given_code,
)
from course_lib.questions.comparing import leaves
from course_lib.questions.keys import Key, UnsuitableNumbersError, fill
from course_tools.authoring.exercises import create_solution_notebook
from course_tools.authoring.keys import pack_key, read_key
from course_tools.authoring.sources import SourceError, is_answer, read_edition, read_source
from tests.questions import harness

VALUE_QUESTIONS = [
    q for q in harness.QUESTIONS if isinstance(q, Number | Numbers | Choice | Choices)
]
parametrize_value_questions = pytest.mark.parametrize(
    "question", VALUE_QUESTIONS, ids=lambda question: question.id
)


@cache
def draw_versions(question):
    return [draw_question(question.id, Random(seed)) for seed in range(40)]


@cache
def read_solution_templates(name):
    """Each question's solution, with its fields unfilled."""
    cells = filter(is_answer, read_source(harness.SOURCES / f"{name}.py"))
    coded = [q for q in harness.SETS[name].questions if not isinstance(q, Written)]
    return {question.id: cell.source for question, cell in zip(coded, cells, strict=True)}


def test_every_question_varies_unless_it_asks_for_code_or_words():
    fixed = [q for q in harness.QUESTIONS if not catalog.find_key(q.unit).varies(q)]
    assert fixed == [q for q in harness.QUESTIONS if isinstance(q, Function | Procedure | Written)]


@parametrize_value_questions
def test_draws_are_deterministic_and_varied(question):
    again = draw_question(question.id, Random(3))
    assert (again.text, again.answer) == (
        draw_versions(question)[3].text,
        draw_versions(question)[3].answer,
    )
    assert len({(drawn.text, given_code(drawn)) for drawn in draw_versions(question)}) >= 15
    assert len({repr(drawn.answer) for drawn in draw_versions(question)}) >= 3


@parametrize_value_questions
def test_drawn_answers_have_valid_types_and_ranges(question):
    for drawn in draw_versions(question):
        for usual, new in zip(leaves(question.answer), leaves(drawn.answer), strict=True):
            assert type(new) is type(usual)
            if isinstance(new, str):
                assert len(new) == len(usual)
            else:
                assert 0 < new <= (1 if usual < 1 else 100_000)
        for language in LANGUAGES:
            with using_language(language):
                assert not re.search(r"\{\{|\d\.\d{5}|(?<![\w)])-\d|\bnan\b", _(drawn.text))


@parametrize_value_questions
def test_no_known_mistake_gives_the_right_answer(question):
    for drawn in [question, *draw_versions(question)]:
        if isinstance(drawn, Numbers):
            wrong_answers = [({**drawn.answer, **known}, mistake) for known, mistake in drawn.wrong]
        elif isinstance(drawn, Choices):
            wrong_answers = [(list({*drawn.answer} ^ {key}), m) for key, m in drawn.wrong.items()]
        else:
            wrong_answers = list(drawn.wrong.items())
        assert len(wrong_answers) == len(question.wrong)
        for answer, mistake in wrong_answers:
            verdict = drawn.mark(answer)
            assert (verdict.status, verdict.mistake) == (NOT_YET, mistake.name), drawn.text


def get_option_lines(question, letters):
    lines = dict(re.findall(r"(?m)^[-|] \*\*([a-z])\.?\*\*(.*)$", question.text))
    return sorted(lines[letter] for letter in letters)


@parametrize_value_questions
def test_solution_template_is_right_for_drawn_numbers(question, monkeypatch):
    shuffled = draw_versions(question)[:10]
    for kind in (Choice, Choices):
        monkeypatch.setattr(kind, "shuffled", lambda self, random: self)
    template = read_solution_templates(harness.unit_of(question))[question.id]
    for seed, moved in enumerate(shuffled):
        drawn = draw_question(question.id, Random(seed))
        exec(fill(template, dict(drawn.names)), namespace := {})
        assert drawn.mark(namespace[question.variable]).status == RIGHT, drawn.text
        if getattr(question, "shuffle", False):
            assert get_option_lines(moved, moved.answer) == get_option_lines(drawn, drawn.answer)


def read_welds(ax, text):
    tn, fp, fn, tp = (int(label.get_text()) for label in ax.texts)
    return {"missed": fn, "accuracy": (tp + tn) / (tn + fp + fn + tp)}


def read_deer(ax, text):
    fn, tp, fp = (np.array(bars.datavalues) for bars in ax.containers)
    return (tp / (tp + fn))[np.argmax(tp / (tp + fp))]


def read_poles(ax, text):
    return 2 / sum(1 / pole[1, 1] for pole in ax.collections[0].get_segments())


def read_weeds(ax, text):
    return min(ax.texts, key=lambda label: sum(1 / value for value in label.xy)).get_text()


def read_leaks(ax, text):
    precision, recall = sorted((line.get_ydata() for line in ax.lines), key=lambda line: line[0])
    assert (np.diff(recall) <= 0).all()
    needed = int(re.search(r"(\d+)%", text)[1]) / 100
    return {"prevalence": precision[0], "precision": precision[recall >= needed][-1]}


def read_scans(ax, text):
    recall = np.array(ax.lines[1].get_xdata())
    positives = len(set(recall))
    return {"positives": positives, "false_alarms": np.argmax(recall == 1) + 1 - positives}


def read_three_curves(ax, text):
    recalls = np.arange(1, 21) / 20
    curve = {
        line.get_label(): line.get_ydata()[line.get_xdata().searchsorted(recalls)]
        for line in ax.lines
    }

    def is_true(claim):
        models = [curve[name] for name in re.findall(r"\b[XYZ]\b", claim)]
        if "dominates" in claim:
            return (models[0] >= models[1]).all()
        if not models:
            return np.ptp([each.mean() for each in curve.values()]) == 0
        at = recalls == float(re.search(r"0\.\d", claim)[0])
        rivals = models[1:] or curve.values()
        return all(models[0][at] >= rival[at] for rival in rivals)

    return [key for key, claim in re.findall(r"- \*\*(.)\.\*\*(.*)", text) if is_true(claim)]


def read_roc_curve(ax, text):
    welds, cracked = map(
        int, re.search(r"(\d+) welds of which (\d+)", text.replace(",", "")).groups()
    )
    needed = float(re.search(r"at least (0\.\d+)", text)[1])
    fpr, recall = min(tuple(point) for point in ax.lines[-1].get_xydata() if point[1] >= needed)
    return recall * cracked / (recall * cracked + fpr * (welds - cracked))


def read_frost(ax, text):
    scores, real = max((line.get_xydata() for line in ax.lines), key=len).T
    return scores[real >= int(re.search(r"(\d+)%", text)[1]) / 100][0]


def find_intervals_above_reference(ax):
    line = ax.lines[0].get_xdata()[0]
    rows = zip(ax.get_yticklabels(), ax.collections[0].get_segments(), strict=True)
    return [label.get_text() for label, ends in rows if line < ends[0, 0] < ends[1, 0]]


def read_birds(ax, text):
    scores = ax.containers[0].datavalues
    supports = [int(re.search(r"\d+", label.get_text())[0]) for label in ax.get_yticklabels()]
    return {"macro": np.mean(scores), "weighted": np.average(scores, weights=supports)}


TUNED = "The best of 200, tried on the patients in the plot"


def read_vendors(ax, text):
    assert f"above {ax.lines[0].get_xdata()[0]}" in text
    return [
        name for name in find_intervals_above_reference(ax) if f"**{name}** | {TUNED}" not in text
    ]


READERS = {
    "01.4": read_welds,
    "02.3": read_deer,
    "03.4": read_poles,
    "04.3": read_weeds,
    "05.3": read_leaks,
    "06.3": read_scans,
    "07.3": read_three_curves,
    "08.3": read_roc_curve,
    "09.3": read_frost,
    "10.3": lambda ax, text: find_intervals_above_reference(ax),
    "11.3": read_birds,
    "12.6": read_vendors,
}


def test_every_figure_has_a_reader():
    assert [question.id for question in harness.QUESTIONS if question.given] == list(READERS)


@pytest.mark.parametrize("question_id", READERS)
def test_figure_data_gives_the_answer_without_the_key(question_id, monkeypatch):
    question = find_question(question_id)
    versions = [(drawn, given_code(drawn)) for drawn in [question, *draw_versions(question)[:3]]]
    monkeypatch.delattr(catalog, "find_question")
    for drawn, code in versions:
        exec(code, {})
        reading = READERS[question_id](pyplot.gca(), drawn.text)
        pyplot.close("all")
        assert drawn.mark(reading).status == RIGHT, code


def write_edited_source(tmp_path, old, new):
    source = (harness.SOURCES / "02_precision_recall.py").read_text("utf-8")
    assert source.count(old) == 1
    path = tmp_path / "02_precision_recall.py"
    path.write_text(source.replace(old, new), "utf-8")
    return path


def test_one_edit_changes_the_key_the_figure_and_the_explanation(tmp_path):
    path = write_edited_source(tmp_path, "(3, 15, 42), (57, 45, 18)", "(3, 6, 42), (57, 54, 18)")
    question = read_key(path).questions[2]
    assert question.answer == 0.9
    assert "found=(57, 54, 18)" in given_code(question)
    solved = "".join(
        cell.source for cell in create_solution_notebook(read_edition(path, "en"), path).cells
    )
    assert "54 / (54 + 6)" in solved and "finds 54 of the 60 deer photos: recall 0.90" in solved


def test_unmet_requirement_raises(tmp_path):
    with pytest.raises(SourceError, match="all saw the same deer"):
        read_key(write_edited_source(tmp_path, "(57, 45, 18)", "(57, 44, 18)"))
    key = Key(
        pack_key(
            write_edited_source(tmp_path, "photos = random", "require(False)\nphotos = random")
        )
    )
    with pytest.raises(UnsuitableNumbersError, match="02.3: none of"):
        key.draw(key.questions[2], Random(0))


@pytest.mark.parametrize("name", harness.SETS)
def test_no_korean_particle_depends_on_an_inserted_number(name):
    questions, names = iter(harness.SETS[name].questions), {}
    particle = r"(?:은|는|이|가|을|를|과|와|로|으로|나|이나)(?![가-힣])"
    for cell in read_edition(harness.SOURCES / f"{name}.py", "ko").cells:
        if "question" in cell.metadata.get("tags", []):
            names = dict(next(questions).names)
        for field in re.findall(r"(\{\{(?:(?!\}\}).)*\}\})\**" + particle, cell.source):
            assert not fill(field, names)[-1].isdigit(), cell.source
