"""The page of written answers in Chromium: keys, storage, and the file for adjustments/."""

import csv
import io

import pytest

from course_lib.i18n import using_language
from tests.gradebook.course_factory import ClassFolder, create_work
from tests.phone_driver import assert_korean_page_fits, open_phone

WEEK = '[[assignment]]\nname = "week2"\nsets = ["02"]\n'
POINTS = 'points = { "02.8" = 4 }'
PAGE = "written_answers/Q02.8.html"
MARKUP = "=1+1 </script><img src=x onerror=\"document.title='ran'\"> {{ 7 * 7 }}"
TEXTS = {"Anna Lee": "Recall matters.", "Bo Park": "Recall  matters.", "김민수": MARKUP}
FORMULA = '=SUM(1,2); -1 for "cost", 재현율 참고'


@pytest.fixture(scope="module")
def browser():
    with open_phone() as tab:
        yield tab.context.browser


@pytest.fixture
def open_profile(browser):
    """Return a function that opens a tab with empty storage. A script error fails the test."""
    contexts, errors = [], []

    def open_tab(path):
        contexts.append(context := browser.new_context(offline=True))
        context.on("weberror", lambda error: errors.append(error.error))
        return open_page(context, path)

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def course(tmp_path):
    return create_course(tmp_path / "class")


@pytest.fixture
def tab(course, open_profile):
    """The page with the rubric 1: +4, 2: -1.5."""
    tab = open_profile(course.output_directory / PAGE)
    tab.fill(".item textarea", "Names the costly error.")
    press_keys(tab, "Enter", "n", *"-1.5", "Tab")
    tab.keyboard.insert_text(FORMULA)
    press_keys(tab, "Enter")
    return tab


def create_course(directory, texts=TEXTS, settings=WEEK + POINTS):
    roster = "id,name\n" + "".join(f"{9000 + n},{name}\n" for n, name in enumerate(texts))
    course = ClassFolder(directory, settings, roster)
    course.grade({f"{name}.ipynb": create_work(text=text) for name, text in texts.items()})
    return course


def open_page(context, path):
    tab = context.new_page()
    tab.goto(path.as_uri())
    return tab


def press_keys(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)


def get_answer(tab, text):
    return tab.locator("article", has=tab.locator(".text", has_text=text))


def grade_answer(tab, text, *keys):
    get_answer(tab, text).click()
    press_keys(tab, *keys)


def get_scores(tab):
    return [get_answer(tab, text).locator(".score").inner_text() for text in ("Recall", "=1+1")]


def download_file(tab, button, directory):
    with tab.expect_download() as download:
        tab.click(button)
    download.value.save_as(path := directory / download.value.suggested_filename)
    return path


def save_file(tab, course, grader="Kim"):
    tab.fill("#grader", grader)
    return download_file(tab, "#save", course.directory / "adjustments")


def load_file(tab, path):
    tab.set_input_files("#file", path)
    tab.wait_for_function("() => !document.getElementById('file').value")
    return tab.inner_text("#notice")


def test_rubric_reaches_scores_and_feedback_pages(course, tab):
    assert tab.inner_text("#left") == "Left: 2 of 2"
    grade_answer(tab, "Recall", "1", "2")
    grade_answer(tab, "=1+1", "0", "c", *"See 2", "Enter")
    assert (get_scores(tab), tab.inner_text("#left")) == (["2.5 / 4", "0 / 4"], "Left: 0 of 2")
    tab.locator(".item input").nth(1).fill("-1")
    path = save_file(tab, course)
    assert path.name == "Q02.8_Kim.csv"
    assert course.grade_column("week2") == {"Anna Lee": "13", "Bo Park": "13", "김민수": "10"}
    assert f"Names the costly error. {FORMULA}" in course.read_text("feedback/Bo_Park.html")
    assert "See 2" in course.read_text("feedback/김민수.html")
    text = path.read_text("utf-8-sig")
    assert "Anna" not in text and "=1+1" not in text
    assert "'=SUM(1,2);' -1" in text


def test_names_are_hidden_and_answers_stay_text(tab):
    assert "Anna Lee" not in tab.inner_text("body")
    assert get_answer(tab, "=1+1").locator(".text").inner_text() == MARKUP
    assert tab.locator("article img").count() == 0
    tab.check("#show-names")
    assert "Anna Lee, Bo Park" in get_answer(tab, "Recall").inner_text()


def test_progress_survives_closed_tab_and_new_answers_but_not_class_change(course, tab, tmp_path):
    grade_answer(tab, "Recall", "1")
    context = tab.context
    tab.close()
    course.grade({"Bo Park.ipynb": create_work(text="Second thought")})
    tab = open_page(context, course.output_directory / PAGE)
    assert (get_scores(tab), tab.inner_text("#left")) == (["4 / 4", "Waiting"], "Left: 2 of 3")
    tab.check("#only-left")
    assert tab.locator("article:visible").count() == 2
    other = create_course(tmp_path / "other")
    assert get_scores(open_page(context, other.output_directory / PAGE)) == ["Waiting"] * 2


def test_removing_saved_score_makes_answer_left_again(course, tab):
    grade_answer(tab, "Recall", "1")
    save_file(tab, course)
    course.grade()
    tab.reload()
    grade_answer(tab, "Recall", "2")
    assert get_answer(tab, "Recall").locator(".mismatch").is_hidden()
    press_keys(tab, "1", "2")
    assert (get_scores(tab)[0], tab.inner_text("#left")) == ("Waiting", "Left: 2 of 2")


def test_two_tabs_keep_each_others_work(course, tab):
    second = open_page(tab.context, course.output_directory / PAGE)
    grade_answer(second, "Recall", "1")
    get_answer(tab, "Recall").get_by_text("4 / 4").wait_for()
    grade_answer(tab, "=1+1", "0")
    tab.reload()
    assert get_scores(tab) == ["4 / 4", "0 / 4"]


def test_invalid_score_is_refused_and_deletion_can_be_undone(tab):
    grade_answer(tab, "Recall", "1", "s", *"35", "Enter")
    assert (get_scores(tab)[0], tab.inner_text("#notice")) == (
        "4 / 4",
        "Enter a number from 0 to 4.",
    )
    tab.locator(".delete").first.click()
    assert get_scores(tab)[0] == "Waiting"
    press_keys(tab, "z")
    assert get_scores(tab)[0] == "4 / 4"


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("cp949", ","), ("utf-8-sig", ";"), ("utf-16", "\t")]
)
def test_file_saved_by_spreadsheet_loads_with_its_edits(
    course, tab, open_profile, encoding, delimiter
):
    grade_answer(tab, "Recall", "1", "2", "c", *"More", "Enter")
    grade_answer(tab, "=1+1", "1")
    path = save_file(tab, course)
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
    rows[-1][2] = "3.5"
    if delimiter == ";":
        for row in rows:
            row[2], row[6] = row[2].replace(".", ","), row[6].replace(".", ",")
    csv.writer(buffer := io.StringIO(), delimiter=delimiter).writerows(rows)
    path.write_bytes(buffer.getvalue().encode(encoding))
    assert course.grade_column("week2")["김민수"] == "13.5"

    tab = open_profile(course.output_directory / PAGE)
    assert "Score already entered: 2.5 / 4" in get_answer(tab, "Recall").inner_text()
    tab.fill("#grader", "Kim")
    tab.click("#save")
    assert "Load that file first" in tab.inner_text("#notice")
    assert "Answers loaded: 2" in load_file(tab, path)
    comment = get_answer(tab, "Recall").locator(".comment").inner_text()
    assert comment == f"Names the costly error. {FORMULA} · More"
    tab.locator(".item input").first.fill("3")
    assert get_scores(tab) == ["1.5 / 4", "3.5 / 4"]


def test_unusable_file_changes_nothing(course, tab):
    grade_answer(tab, "Recall", "1")
    path = save_file(tab, course)
    path.write_text(path.read_text().replace("Q02.8,4,", "Q02.8,four,"))
    assert "invalid points: four" in load_file(tab, path)
    assert "Nothing was loaded" in load_file(tab, course.directory / "roster.csv")
    assert get_scores(tab) == ["4 / 4", "Waiting"]


def test_assistant_gets_rubric_without_names_and_conflict_is_shown(
    course, tab, open_profile, tmp_path
):
    copy = download_file(tab, "#share", tmp_path)
    assert not any(name in copy.read_text() for name in TEXTS)
    assistant = open_profile(copy)
    for grader, page, keys in ("Kim", tab, "1"), ("Lee", assistant, "12"):
        grade_answer(page, "Recall", "1")
        grade_answer(page, "=1+1", *keys)
        save_file(page, course, grader)
    assert course.grade_column("week2") == {"Anna Lee": "14", "Bo Park": "14", "김민수": "waiting"}
    tab.reload()
    assert tab.inner_text("#left") == "Left: 1 of 2"
    expected = "4 (adjustments/Q02.8_Kim.csv)\n2.5 (adjustments/Q02.8_Lee.csv)"
    assert expected in tab.inner_text("[aria-current] .conflict")
    press_keys(tab, "2")
    assert tab.inner_text("#left") == "Left: 0 of 2"
    save_file(tab, course)
    assert course.grade_column("week2")["김민수"] == "12.5"


def test_comment_without_points_does_not_become_score(tmp_path, open_profile):
    course = create_course(tmp_path, settings=WEEK)
    tab = open_profile(course.output_directory / PAGE)
    assert 'points = { "02.8" = 2 }' in tab.inner_text("#no-points")
    tab.fill(".item textarea", "Say why.")
    grade_answer(tab, "Recall", "1")
    assert tab.inner_text("#left") == "Left: 1 of 2"
    save_file(tab, course)
    assert course.grade_column("week2")["Anna Lee"] == "10"
    assert "Say why." in course.read_text("feedback/Anna_Lee.html")
    course.configure(WEEK + POINTS)
    course.grade()
    tab.reload()
    assert get_scores(tab) == ["Waiting"] * 2


def test_keys_work_with_korean_input_method(tab):
    session = tab.context.new_cdp_session(tab)

    def press_key(key, code):
        event = {"type": "rawKeyDown", "key": key, "code": code, "windowsVirtualKeyCode": 229}
        session.send("Input.dispatchKeyEvent", event)

    grade_answer(tab, "Recall")
    press_key("Process", "Digit1")
    press_key("ㅊ", "KeyC")
    for syllables in "ㅈ", "조", "좋":
        composition = {"text": syllables, "selectionStart": 1, "selectionEnd": 1}
        session.send("Input.imeSetComposition", composition)
    press_key("Process", "Enter")  # It only ends the composition.
    session.send("Input.insertText", {"text": "좋"})
    assert tab.evaluate("document.activeElement.id") == "comment"
    assert tab.inner_text("[aria-current] .comment") == "Names the costly error. 좋"
    press_keys(tab, "Enter")
    press_key("ㅋ", "KeyZ")
    assert tab.inner_text("[aria-current] .comment") == "Names the costly error."


def test_each_of_120_answers_takes_two_key_presses(tmp_path, open_profile):
    course = create_course(tmp_path, {f"Student {n:03}": f"Answer {n}" for n in range(120)})
    tab = open_profile(course.output_directory / PAGE)
    press_keys(tab, *["1", "Enter", "0", "Enter"] * 60)
    assert tab.inner_text("#left") == "Left: 0 of 120"
    save_file(tab, course)
    assert sorted(course.grade_column("week2").values()) == ["10"] * 60 + ["14"] * 60


def test_korean_page_fits_phone(tmp_path, browser):
    with using_language("ko"):
        course = create_course(tmp_path, {"김민수": "똠" + "x" * 90})
    with browser.new_page(viewport={"width": 390, "height": 800}) as tab:
        assert_korean_page_fits(tab, course.output_directory / PAGE)
