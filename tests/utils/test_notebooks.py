"""Reading a notebook's cells."""

import json

from course_tools.utils.notebooks import Cell, read_notebook


def test_cells_have_text_of_every_output_type(tmp_path):
    outputs = [
        {"output_type": "stream", "text": ["a\n", "b"]},
        {"output_type": "display_data", "data": {"text/plain": "✓", "text/html": "<b>✓</b>"}},
        {"output_type": "display_data", "data": {"image/png": "AAAA"}},
        {"output_type": "error", "ename": "NameError", "evalue": "np"},
        None,
    ]
    cells = [
        {"cell_type": "markdown", "source": "text", "metadata": {"id": "colab"}},
        {"cell_type": "code", "source": ["a\n", "b"], "execution_count": 3, "outputs": outputs},
        {"cell_type": "code", "source": [], "execution_count": None, "outputs": None},
    ]
    (tmp_path / "a").write_text(json.dumps({"cells": cells}), "utf-8")
    assert read_notebook(tmp_path / "a").cells == [
        Cell("markdown", "text"),
        Cell("code", "a\nb", 3, ("a\nb", "✓", "NameError: np")),
        Cell("code", ""),
    ]
