"""The packed key's format and its optional fields."""

import json
from pathlib import Path
from random import Random

import pytest

from course_lib.material import material_dir
from course_lib.questions import RIGHT, checking
from course_lib.questions.catalog import INSTALLED, find_key
from course_lib.questions.keys import FORMAT, Key
from tests.questions import harness

RELEASED_KEYS = [Path(__file__).parents[1] / "compatibility/data/0.2/workspace/.course-keys"]
PACKED = json.loads((material_dir() / "keys" / "02_precision_recall.json").read_bytes())
REWEIGHTED = PACKED | {"points": {"02.3": 2.5, "02.8": 2}}


def test_points_override_applies_to_original_and_drawn_questions():
    key = Key(REWEIGHTED)
    question = next(question for question in key.questions if question.id == "02.3")
    versions = [question, key.draw(question, Random(0)), key.version(question, 0)]
    assert [version.points for version in versions] == [2.5] * 3
    assert (key.at().number, key.at().points) == ("02", 13.5)


def test_progress_shows_written_points_as_waiting(tmp_path, monkeypatch, capsys):
    (tmp_path / "02_precision_recall.json").write_text(json.dumps(REWEIGHTED))
    monkeypatch.setattr(checking, "NEAR_NOTEBOOK", [tmp_path])
    monkeypatch.setattr(checking, "_latest_verdicts", {})
    checking.check("02.3", 0.75)
    checking.check("02.8", "A miss is worse.")
    checking.progress("02")
    output = capsys.readouterr().out
    assert "✓ Right · 02.3 · 2.5/2.5 points" in output
    assert "Your progress: 2.5/13.5 points · 2 waiting for your instructor" in output
    assert "02.8 · ?/2 points, waiting for your instructor · ✎ Written" in output


def test_newer_format_raises_before_any_code_runs():
    with pytest.raises(ValueError, match=f"02_precision_recall has format {FORMAT + 1}.*Update"):
        Key(PACKED | {"format": FORMAT + 1, "shared": "1 / 0"})


@pytest.mark.parametrize("directories", [INSTALLED, RELEASED_KEYS], ids=["current", "0.2"])
def test_capstone_key_omits_removed_questions(directories):
    key = find_key("12", directories)
    assert key.at(1).questions == ()
    assert key.removed_variables["12.1"] == "screening_models"
    assert [question.id for question in key.at(2).questions] == [f"12.{n}" for n in range(5, 12)]


@pytest.mark.parametrize("question_id", ["06.7", *(f"12.{number}" for number in range(5, 11))])
def test_released_key_accepts_solution(question_id):
    questions = find_key(question_id[:2], RELEASED_KEYS).questions
    (question,) = (question for question in questions if question.id == question_id)
    (current,) = (question for question in harness.QUESTIONS if question.id == question_id)
    answer = harness.run_answer(current, harness.answer_source(current, solved=True))
    assert question.mark(answer).status == RIGHT


def test_import_of_removed_capstone_function_explains_the_upgrade():
    with pytest.raises(ImportError, match="release 0.1.*course lab"):
        from course_lib.capstone import freeze  # noqa: F401
