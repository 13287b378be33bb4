"""The course as a student meets it: `course lab`, then a real browser."""

import os
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.explorer_page import ExplorerLocator
from tests.browser.lab import CHROMIUM, PANEL, lab_session

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="there is no Chromium on PATH"
)
expect.set_options(timeout=60_000)


def test_a_student_opens_a_lesson_runs_it_and_moves_the_threshold(tmp_path):
    with lab_session(tmp_path / "my work") as lab:
        with pytest.raises(HTTPError, match="403"):
            urlopen(f"{lab.url}/api/contents")
        lab.open("notebooks/05_thresholds.ipynb")
        pictures = lab.page.locator(f"{PANEL} .jp-OutputArea-output > img")
        expect(pictures.first).to_be_visible()
        expect(lab.page.get_by_text("Error displaying widget")).to_have_count(0)

        lab.run_all()
        explorer = ExplorerLocator(lab.explorers().first)
        expect(explorer.reading).to_contain_text("155 of 1,797 flagged")
        explorer.element.get_by_role("button", name="Optimist").click()
        expect(explorer.reading).to_contain_text("877 of 1,797 flagged")


def test_the_korean_edition_opens_at_its_first_lesson_with_korean_menus(tmp_path):
    with lab_session(tmp_path / "내 수업", "--lang", "ko") as lab:
        lab.page.goto(f"{lab.url}/?token={lab.token}")
        lab.wait_for_kernel()
        expect(lab.page.locator(f"{PANEL} h1")).to_contain_text("시작하기")
        expect(lab.page.locator(".lm-MenuBar-itemLabel").first).to_have_text("파일")
        lab.run_all()
        expect(lab.explorers().first.locator(".course-reading")).to_contain_text("스팸")
