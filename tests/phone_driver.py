"""Chromium at the width of a phone."""

import os
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import CHROMIUM

WIDTH = 390


@contextmanager
def open_phone():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page(viewport={"width": WIDTH, "height": 800}, offline=True)


def find_hangul_in_fallback_font(tab):
    """Return the texts whose Hangul Chromium did not draw with the page's own font."""
    texts = tab.evaluate(
        """[...document.querySelectorAll("body *")].filter(element => element.checkVisibility()
          && [...element.childNodes].some(node => node.nodeType == 3 && /[가-힣]/.test(node.data))
        ).map(element => (element.classList.add("hangul"), element.textContent))"""
    )
    tools = tab.context.new_cdp_session(tab)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": ".hangul"})["nodeIds"]
    fonts = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in nodes]
    assert texts
    return [
        text
        for text, used in zip(texts, fonts, strict=True)
        if not any(font["isCustomFont"] for font in used)
    ]


def assert_korean_page_fits(tab, path):
    """Assert that the page at `path` does not scroll sideways, and embeds its Hangul font."""
    tab.goto(path.as_uri())
    tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert tab.evaluate("document.documentElement.scrollWidth") == WIDTH, path
    assert find_hangul_in_fallback_font(tab) == [], path
