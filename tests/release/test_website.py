"""The static site: what it holds, how it is written, and how it looks in a browser."""

import json
import zipfile
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from course_lib.questions import question_set
from course_tools.release.website import write_site
from course_tools.rendering.prose import render_markdown
from course_tools.rendering.templating import TEMPLATES
from course_tools.syllabus import CHEAT_SHEET, list_student_notebooks
from course_tools.utils.errors import CourseError
from tests.phone_driver import assert_korean_page_fits, open_phone
from tests.submission_factory import SECOND, read_page, read_tree

UNITS = {"en": [SECOND, CHEAT_SHEET], "ko": [SECOND, "05_thresholds"]}


def notebooks(language, units):
    return [path for path in list_student_notebooks(language) if path.stem in units]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    for language, units in UNITS.items():
        write_site(out, language, notebooks(language, units))
    return out


@pytest.fixture
def without_execution(monkeypatch):
    monkeypatch.setattr(
        "course_tools.release.website._run_notebooks", lambda paths: [{} for _ in paths]
    )


def test_both_languages_share_a_folder_and_each_page_names_its_own(site):
    assert [a["href"] for a in read_page(site / "index.html")("a")] == [
        "en/index.html",
        "ko/index.html",
    ]
    for language in UNITS:
        pages = {path.name: read_page(path) for path in (site / language).iterdir()}
        assert {html.html["lang"] for html in pages.values()} == {language}
        assert {a["href"] for a in pages["index.html"]("a")} == pages.keys() - {"index.html"}


def test_every_link_leads_somewhere_and_nothing_is_loaded_from_outside(site):
    for path in site.rglob("*.html"):
        html = read_page(path)
        for link in (urlsplit(a["href"]) for a in html("a")):
            assert link.scheme or (path.parent / unquote(link.path or path.name)).is_file(), link
        assert all(tag["src"].startswith("data:") for tag in html.select("[src]"))
        assert all(image["alt"] for image in html.select("figure > img, noscript > img"))
    assert read_page(site / f"en/{SECOND}.html").select(f'main a[href="{SECOND}_exercises.html"]')


def test_an_exercise_has_its_figure_and_nothing_from_its_key(site):
    html = read_page(site / f"en/{SECOND}_exercises.html")
    assert html.select("figure img")
    assert "SOLUTION" not in html.text
    assert not [h for q in question_set(SECOND).questions for h in q.hints if h in html.text]


def test_a_second_release_replaces_nothing(site):
    before = read_tree(site)
    with pytest.raises(CourseError, match="exists already"):
        write_site(site, "en", notebooks("en", [CHEAT_SHEET]))
    assert read_tree(site) == before


def test_an_instructors_own_front_page_is_kept(tmp_path, without_execution):
    (tmp_path / "index.html").write_bytes(b"mine")
    opened = write_site(tmp_path, "en", notebooks("en", [CHEAT_SHEET]))
    assert (tmp_path / "index.html").read_bytes() == b"mine"
    assert read_page(opened).a["href"] == "cheat_sheet.html"


def test_a_zip_holds_one_language(tmp_path, without_execution):
    with zipfile.ZipFile(write_site(tmp_path / "w.zip", "ko", notebooks("ko", [CHEAT_SHEET]))) as z:
        assert sorted(z.namelist()) == ["w/cheat_sheet.html", "w/index.html"]


@pytest.fixture(scope="module")
def phone():
    with open_phone() as tab:
        yield tab


def test_korean_pages_fit_a_phone_and_bring_their_own_font(site, phone):
    for path in [site / "index.html", *site.glob("ko/*")]:
        assert_korean_page_fits(phone, path)


def test_a_formula_is_drawn_with_a_font_that_can_stretch_a_root_sign(phone):
    formula = render_markdown(r"$$\sqrt{\frac{a}{b}} + F_\beta$$")
    html = TEMPLATES.render_page(
        "notebook.html",
        title="",
        blocks=[("html", formula)],
        has_code=False,
        navigation={},
        browser_url="",
    )
    phone.set_content(html.decode())
    phone.evaluate("document.fonts.ready")
    root, fraction = (phone.locator(tag).bounding_box() for tag in ("msqrt", "mfrac"))
    letter, subscript = (phone.locator("msub > *").nth(n).bounding_box() for n in (0, 1))
    assert phone.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
    assert root["y"] + root["height"] >= fraction["y"] + fraction["height"]
    assert subscript["y"] > letter["y"] + letter["height"] / 4


def test_a_quiz_shows_only_the_reply_that_was_asked_for(site, phone):
    phone.goto((site / f"ko/{SECOND}.html").as_uri())
    replies = phone.locator("details blockquote").locator("visible=true")
    assert replies.count() == 0
    phone.locator("details:has(blockquote) > summary").first.click()
    assert replies.count() == 1


def test_an_explorer_with_one_control_follows_it_with_no_kernel(site, phone):
    phone.goto((site / "ko/05_thresholds.html").as_uri())
    explorer = phone.locator(".live").first
    before = explorer.inner_text()
    explorer.get_by_role("slider").press("End")
    expect(explorer).not_to_have_text(before, use_inner_text=True)


def lesson(path, source):
    still = {"output_type": "display_data", "data": {"image/png": "AA=="}}
    cell = {"cell_type": "code", "source": source, "outputs": [still]}
    path.write_text(json.dumps({"cells": [cell]}), encoding="utf-8")
    return [PurePosixPath(path.as_posix())]


def test_a_plain_matplotlib_figure_gets_alt_text_from_its_labels(tmp_path):
    source = "import matplotlib.pyplot as plt\nplt.gca().set(title='T', xlabel='R', ylabel='P')"
    write_site(tmp_path, "en", lesson(tmp_path / "own.ipynb", source))
    assert (
        read_page(tmp_path / "en/own.html").img["alt"] == "T. Horizontal axis: R. Vertical axis: P"
    )


def test_a_lesson_that_fails_is_named_and_leaves_no_site(tmp_path):
    with pytest.raises(CourseError, match=r"Cell 1 of .*own.ipynb raised ZeroDivisionError"):
        write_site(tmp_path, "en", lesson(tmp_path / "own.ipynb", "1 / 0"))
    assert list(read_tree(tmp_path)) == ["own.ipynb"]
