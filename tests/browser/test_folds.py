"""Quiz options and folded answers in JupyterLab, by mouse and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.sample import cell


def assert_only_this_reply_shows(lab, name, reply):
    expect(cell(lab, name).locator("details[open]")).to_have_count(1)
    expect(cell(lab, name).locator("details").get_by_text(reply)).to_be_visible()
    expect(cell(lab, name).locator(".cm-editor")).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "label", "reply"),
    [("quiz", "6/7", "That is the recall."), ("answer", "Show the answer", "Exactly")],
)
def test_a_double_click_gives_the_reply(sample, name, label, reply):
    for _closed_and_then_open in range(2):
        cell(sample, name).locator("summary", has_text=label).dblclick()
        assert_only_this_reply_shows(sample, name, reply)
    cell(sample, name).locator("details").get_by_text(reply).dblclick()
    assert_only_this_reply_shows(sample, name, reply)


def test_a_click_shows_a_reply_with_its_formula_and_another_folds_it(sample):
    option = cell(sample, "quiz").locator("summary", has_text="6/8")
    option.click()
    expect(cell(sample, "quiz").locator("mjx-container")).to_be_visible()
    option.click()
    expect(cell(sample, "quiz").locator("details[open]")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "keys", "reply"),
    [
        ("quiz", ["Tab", "Enter"], "That is the recall."),
        ("quiz", ["Tab", "Tab", "Tab", "Space"], "That divides by everyone."),
        ("quiz", ["Enter", "Enter"], "That is the recall."),
        ("answer", ["Tab", "Enter"], "Exactly"),
    ],
)
def test_the_keyboard_gives_the_reply(sample, name, keys, reply):
    cell(sample, name).locator(".jp-InputPrompt").click()
    expect(cell(sample, name)).to_be_focused()
    for key in keys:
        sample.page.keyboard.press(key)
    assert_only_this_reply_shows(sample, name, reply)


def test_other_prose_can_still_be_edited(sample):
    cell(sample, "question").locator("p").dblclick()
    expect(cell(sample, "question").locator(".cm-editor")).to_be_visible()
