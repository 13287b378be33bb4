"""How each part of a notebook becomes HTML."""

import json
from pathlib import PurePosixPath

import pytest
from bs4 import BeautifulSoup

from course_tools.rendering.notebook import RenderedCell, render_notebook_page

PATH = PurePosixPath("notebooks/lesson.ipynb")


@pytest.fixture
def render(tmp_path, monkeypatch):
    monkeypatch.setattr("course_tools.rendering.notebook.material_dir", lambda: tmp_path)
    (tmp_path / "notebooks").mkdir()

    def render(*cells, **options):
        (tmp_path / PATH).write_text(json.dumps({"cells": cells}), encoding="utf-8")
        page_urls = {PurePosixPath("exercises/two words.ipynb"): "two.html"}
        return BeautifulSoup(render_notebook_page(PATH, page_urls, **options), "html.parser").main

    return render


def prose(source, **more):
    return {"cell_type": "markdown", "source": source, **more}


def code(*outputs, source="x = 1"):
    return {"cell_type": "code", "source": source, "outputs": outputs}


def shown(**data):
    return {"output_type": "display_data", "data": {k.replace("_", "/"): data[k] for k in data}}


def test_links_go_to_pages_or_become_text(render):
    links = "[a](../exercises/two%20words.ipynb#Top) [*b*](gone.ipynb) [c](https://example.org/c)"
    html = render(prose(f"## The end\n\n{links} [d](#The-end)"))
    assert [a["href"] for a in html("a")] == ["two.html#Top", "https://example.org/c", "#The-end"]
    assert (html.p.text, html.h2["id"]) == ("a b c d", "The-end")


def test_a_folded_answer_stays_folded_with_its_formula(render):
    html = render(
        prose("<details><summary>Answer</summary>\n\nIt is $\\frac{1}{2}$.\n\n</details>")
    )
    assert html.select("details:not([open]) math mfrac")


def test_code_is_highlighted_and_printed_text_stays_text(render):
    printed = {"output_type": "stream", "text": ["\x1b[31m<b>", "x</b>"]}
    html = render(code(printed, source="import os  # <i>"))
    assert (html.select_one(".kn").text, html.samp.text) == ("import", "<b>x</b>")
    assert html.select("b, i") == []


def test_an_authors_pictures_are_embedded(render, tmp_path):
    (tmp_path / "notebooks/a.png").write_bytes(b"abc")
    cell = prose("![A](a.png) ![B](attachment:b.png)", attachments={"b.png": {"image/png": "ZGVm"}})
    sources = [image["src"] for image in render(cell)("img")]
    assert sources == ["data:image/png;base64,YWJj", "data:image/png;base64,ZGVm"]


def test_each_explorer_replaces_its_own_still_or_says_that_it_cannot(render):
    stills = [shown(image_png="AA==", text_plain=alt) for alt in ("Plain", "One. 5", "Two. 6")]
    rendered = RenderedCell(explorers=[("Two.", ""), ("One.", "<input>")])
    plain, one, two = render(code(*stills), rendered={0: rendered})("figure")
    assert (plain.input, two.input) == (None, None)
    assert one.input and one.noscript.img["alt"] == "One. 5"
    assert "still picture" in two.find_next_sibling().text
