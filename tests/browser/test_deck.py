"""A lesson as slides at 1280×720, driven as a presenter would."""

import pytest
from playwright.sync_api import expect

from tests.browser.sample import NAMES, cell
from tests.browser.slides import present, step_through

NOTEBOOK = "jupyterapp.shell.currentWidget.content"


def press(lab, *keys):
    for key in keys:
        lab.page.keyboard.press(key)


@pytest.mark.parametrize("key", ["PageDown", "ArrowRight"])
def test_a_clicker_shows_each_answer_only_after_its_question(sample, key):
    seen = []
    slides = step_through(sample, key, lambda slide: seen.append(slide["text"]))
    assert [overflow > 0 for overflow, _start in slides] == [False] * 3 + [True] + [False] * 2
    title, question, answer, quiz, solution, *_rest = seen
    assert title == "A lesson"
    assert question == "Predict. How many?"
    assert question in answer and "Exactly six" in answer
    assert "6/20" in quiz and "Right." not in quiz
    assert "Right." in solution and "Not quite." not in solution


def test_an_answer_read_beforehand_is_folded_again(sample):
    cell(sample, "quiz").locator("summary").nth(1).click()
    present(sample, NAMES.index("quiz"))
    expect(cell(sample, "quiz").get_by_text("Right.")).to_be_hidden()


def test_a_tall_slide_is_shown_to_its_end_before_the_next(sample):
    present(sample, NAMES.index("tall"))
    expect(sample.page.get_by_text("Line 24.", exact=True).last).not_to_be_in_viewport()
    press(sample, "PageDown")
    expect(sample.page.get_by_text("Line 24.", exact=True).last).to_be_in_viewport()
    press(sample, "PageDown")
    expect(cell(sample, "explorer")).to_be_visible()


@pytest.mark.parametrize("key", ["PageUp", "ArrowLeft"])
def test_navigation_keys_work_after_a_click_on_a_quiz(sample, key):
    present(sample, NAMES.index("quiz"))
    cell(sample, "quiz").locator("summary").first.click()
    press(sample, key)
    expect(cell(sample, "question")).to_be_visible()


def test_slider_captures_arrow_keys_but_not_page_keys(sample):
    sample.run_all()
    present(sample, NAMES.index("explorer"))
    slider = cell(sample, "explorer").get_by_role("slider")
    reading = cell(sample, "explorer").locator(".course-explorer")
    for keys in (["PageDown"], ["Escape", "ArrowRight"]):
        slider.click()
        before = slider.input_value()
        press(sample, "ArrowRight")
        expect(slider).not_to_have_value(before)
        expect(reading).to_be_in_viewport(ratio=1)
        press(sample, *keys)
        expect(cell(sample, "recap")).to_be_visible()
        press(sample, "PageUp")


def test_code_font_size_is_20px(sample):
    present(sample, NAMES.index("explorer"))
    expect(cell(sample, "explorer").locator(".cm-line").first).to_have_css("font-size", "20px")


def test_b_and_f5_do_not_modify_the_notebook(sample):
    present(sample)
    press(sample, "b", "F5", "PageDown")
    expect(cell(sample, "question")).to_be_visible()
    expect(sample.page.locator(".course-deck .jp-Cell")).to_have_count(len(NAMES))


def test_a_notebook_left_while_presenting_reopens_as_a_notebook(sample):
    present(sample)
    sample.page.reload()
    sample.wait_for_kernel()
    expect(cell(sample, "skipped")).to_be_visible()


def test_closing_the_deck_restores_the_notebook_layout(sample):
    before = sample.page.locator(".jp-Notebook:visible").bounding_box()
    present(sample)
    press(sample, "PageDown", "Escape")
    expect(cell(sample, "skipped")).to_be_visible()
    expect(sample.page.locator("[data-command='course:present']:visible")).to_be_in_viewport()
    assert sample.page.locator(".jp-Notebook:visible").bounding_box() == before


def test_a_link_to_another_notebook_ends_the_slides(sample):
    present(sample, NAMES.index("recap"))
    sample.page.get_by_role("link", name="The end.").click()
    expect(sample.page.locator(".course-deck")).to_have_count(0)
    expect(sample.page.get_by_role("tab", name="blank.ipynb", selected=True)).to_be_visible()


@pytest.mark.parametrize("name", ["title", "quiz", "explorer"])
def test_enter_advances_and_opens_no_editor(sample, name):
    present(sample, NAMES.index(name))
    source = sample.page.evaluate(f"{NOTEBOOK}.model.toString()")
    press(sample, "Enter", "b")
    assert sample.page.evaluate(f"{NOTEBOOK}.mode") == "command"
    press(sample, "Enter", "Space")
    expect(cell(sample, name)).to_be_hidden()
    assert sample.page.evaluate(f"{NOTEBOOK}.model.toString()") == source


def test_prose_stays_rendered_on_a_slide(sample):
    cell(sample, "question").locator("p").dblclick()
    present(sample, NAMES.index("question"))
    cell(sample, "question").locator("p").dblclick()
    expect(cell(sample, "question").locator(".cm-editor")).to_be_hidden()


def test_escape_returns_to_the_current_cell(sample):
    sample.open("notebooks/02_precision_recall.ipynb")
    for click_count in (12, 14):
        present(sample, sample.page.evaluate(f"{NOTEBOOK}.activeCellIndex"))
        press(sample, *["PageDown"] * click_count, "Escape")
        sample.page.wait_for_timeout(1000)  # The cells above may still change their heights.
        expect(sample.page.locator(".jp-Cell.jp-mod-active")).to_be_in_viewport(ratio=0.3)
