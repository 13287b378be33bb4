"""The Korean edition on a machine with no Korean font."""

import re

import matplotlib
import pytest
from playwright.sync_api import expect

from tests.browser.lab import PANEL, lab_session

# Fonts in this directory alone, and so none with Hangul.
FONTCONFIG = "<fontconfig><dir>{fonts}</dir><cachedir>{cache}</cachedir></fontconfig>"
WITHOUT_THE_FONT = """() => {
  const text = (element) => element.placeholder
    || [...element.childNodes].map((node) => node.nodeType === 3 ? node.data : '').join('');
  return [...document.body.querySelectorAll(':not(script, style, title, mjx-assistive-mml *)')]
    .filter((element) => /[가-힣]/.test(text(element)) && element.checkVisibility())
    .filter((element) => !getComputedStyle(element).fontFamily.includes('Course Hangul'))
    .map((element) => `${element.tagName}.${element.className}: ${text(element)}`);
}"""


@pytest.fixture(scope="module")
def korean(tmp_path_factory):
    directory = tmp_path_factory.mktemp("korean")
    fonts = FONTCONFIG.format(fonts=f"{matplotlib.get_data_path()}/fonts/ttf", cache=directory)
    (directory / "fonts.conf").write_text(fonts, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FONTCONFIG_FILE", str(directory / "fonts.conf"))
        with lab_session(directory / "내 수업", "--lang", "ko") as lab:
            yield lab


def get_rendered_fonts(lab, selector):
    """Ask Chromium which fonts it really used for the text of each match."""
    tools = lab.page.context.new_cdp_session(lab.page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in nodes]
    return {font["familyName"] for fonts in used for font in fonts}


def test_menus_and_formulas_are_drawn_in_the_courses_font(korean):
    korean.open("notebooks/ko/02_precision_recall.ipynb")
    korean.page.locator("mjx-utext").first.scroll_into_view_if_needed()
    assert get_rendered_fonts(korean, ".lm-MenuBar-itemLabel") == {"Course Hangul"}
    assert "Course Hangul" in get_rendered_fonts(korean, "mjx-utext")
    expect(korean.page.locator(f"{PANEL} .jp-RenderedImage img").first).to_have_attribute(
        "alt", re.compile("[가-힣]")
    )


@pytest.mark.parametrize("theme", ["JupyterLab Light", "JupyterLab Dark"])
def test_all_korean_text_uses_the_course_font(korean, theme):
    korean.open("notebooks/ko/cheat_sheet.ipynb")
    korean.command("apputils:change-theme", theme=theme)
    expect(korean.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    assert korean.page.evaluate(WITHOUT_THE_FONT) == []

    # The cell that sets the language is gone, too.
    korean.open("exercises/ko/02_precision_recall.ipynb")
    korean.run_cells('from course_lib import check  # 주석\n\ncheck("02.1", 0.5)')
    expect(korean.page.locator(f"{PANEL} .jp-OutputArea")).to_contain_text(re.compile("[가-힣]"))
    assert get_rendered_fonts(korean, f"{PANEL} .cm-line:first-child > :last-child") >= {
        "Course Hangul"
    }
    korean.command("apputils:activate-command-palette")
    assert korean.page.evaluate(WITHOUT_THE_FONT) == []
