"""HTML tables of confusion matrices, for notebooks."""

from collections.abc import Sequence
from html import escape

from course_lib.i18n import _

MAX_TABLE_ROWS = 50
# Translucent colours under inherited text suit the light and the dark theme alike.
CELL = "text-align:center;padding:.4em;border:1px solid rgba(128,128,128,.5);"
CORRECT = "background:rgba(0,114,178,.22);font-weight:bold;"


def format_count(count: float) -> str:
    """Write a count in full, or a sum of weights to five digits.

    >>> format_count(1234567), format_count(0.1 + 0.2)
    ('1,234,567', '0.3')
    """
    return f"{count:,.0f}" if count >= 10_000 else f"{count:,.5g}"


def render_matrix_table(labels: Sequence[object], cells: Sequence[Sequence[object]]) -> str:
    """Lay out cells with actual classes as rows, predicted as columns and the diagonal marked."""
    rows = [
        '<td colspan="2" rowspan="2"></td>'
        + _render_heading(_("Predicted"), f'scope="colgroup" colspan="{len(labels)}"'),
        "".join(_render_heading(label, 'scope="col"') for label in labels),
    ]
    side = _render_heading(_("Actual"), f'scope="rowgroup" rowspan="{len(labels)}"')
    for row, label in enumerate(labels):
        rows.append((side if row == 0 else "") + _render_row(label, cells[row], diagonal=row))
    return _wrap_rows(rows)


def render_table(header: Sequence[str], rows: Sequence[Sequence[object]], caption: str) -> str:
    """Render `rows` under `header`. The first cell of each row is its heading."""
    lines = ["".join(_render_heading(text, 'scope="col"') for text in header)]
    lines += [_render_row(label, cells) for label, *cells in rows]
    return _wrap_rows(lines, f'<caption style="caption-side:bottom">{escape(caption)}</caption>')


def _wrap_rows(rows: Sequence[str], caption: str = "") -> str:
    body = caption + "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    # The two classes stop MathJax from reading a label with dollar signs as a formula.
    return (
        '<table class="tex2jax_ignore mathjax_ignore" '
        f'style="border-collapse:collapse;font-size:1em">{body}</table>'
    )


def _render_heading(text: object, attributes: str) -> str:
    return f'<th {attributes} style="{CELL}">{escape(str(text))}</th>'


def _render_row(label: object, cells: Sequence[object], diagonal: int | None = None) -> str:
    return _render_heading(label, 'scope="row"') + "".join(
        f'<td style="{CELL}{CORRECT if column == diagonal else ""}">{escape(str(cell))}</td>'
        for column, cell in enumerate(cells)
    )
