"""Quiz options and folded answers, as a Markdown renderer shows them."""

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from nbformat import v4

from course_lib.i18n import using_language
from course_tools.authoring.lessons import create_lesson_notebook
from course_tools.authoring.quiz import render_quiz
from course_tools.authoring.sources import SourceError

QUIZ = "Which?\n- [ ] `a < b`\n  Too\n  **low**: `a < b`.\n- [x] b\n  Yes.\n- [ ] c\n  No."


def select_folds(source):
    return BeautifulSoup(MarkdownIt().render(source), "html.parser").select("details")


def test_quiz_has_one_fold_per_option():
    options = select_folds(render_quiz(QUIZ))
    assert [(fold.summary.text, fold.blockquote.text.strip()) for fold in options] == [
        ("A. a < b", "✗ Not quite. Too low: a < b."),
        ("B. b", "✓ Right. Yes."),
        ("C. c", "✗ Not quite. No."),
    ]
    assert options[0].strong.text == "low"


def test_quiz_source_obfuscates_feedback():
    source = render_quiz(QUIZ)
    assert not [word for word in ("✓", "✗", "Right", "Yes", "low") if word in source]


def test_quiz_preserves_formulas():
    formula = r"$\{a*b*c\} < 1$"
    assert render_quiz(f"{QUIZ}\n- [ ] {formula}\n  Not {formula}.").count(formula) == 2


@pytest.mark.parametrize("broken", [QUIZ.replace("[x]", "[ ]"), QUIZ.replace("  Yes.\n", "")])
def test_quiz_requires_one_right_option_and_all_explanations(broken):
    with pytest.raises(SourceError, match="exactly one"):
        render_quiz(broken)


@pytest.mark.parametrize(("language", "label"), [("en", "Show the answer"), ("ko", "답 보기")])
def test_answer_fold_renders_markdown(language, label):
    cell = v4.new_markdown_cell("1. **All** of $x$\n2. None", metadata={"tags": ["answer"]})
    with using_language(language):
        create_lesson_notebook(v4.new_notebook(cells=[cell]), source=None)
    (fold,) = select_folds(cell.source)
    assert fold.summary.text == label
    assert [item.text for item in fold.select("li")] == ["All of $x$", "None"]


@pytest.mark.parametrize("option_count", [2, 9, 26])
def test_quiz_renders_every_option(option_count):
    source = "Which?\n- [X] right\n  Yes." + "\n- [ ] wrong\n  No." * (option_count - 1)
    assert len(select_folds(render_quiz(source))) == option_count
