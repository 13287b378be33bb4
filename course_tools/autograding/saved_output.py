"""Parses a notebook's saved output. It can flag a score for review, but never earns a point."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from course_tools.utils.notebooks import Cell

RIGHT_SYMBOL, WRONG_SYMBOL = "✓", "✗"
# Only symbols and question IDs are parsed. They are the same in every language and release.
_CHECK = re.compile(r"^(?P<symbol>[✓✗○]) [^·\n]{1,40} · (?P<id>\d+\.\d+)\b", re.MULTILINE)
_PROGRESS = re.compile(r"^(?P<id>\d+\.\d+) · (?:[^·\n]{1,40} · )?(?P<symbol>[✓✗]) ", re.MULTILINE)
_CALL = re.compile(r"""\bcheck\(\s*["'](\d+\.\d+)["']""")
_ERROR = re.compile(r"\w{0,40}Error: ")


@dataclass(frozen=True)
class SavedOutput:
    latest: dict[str, str]  # The symbol of each question's last check; ✗ if it raised.
    right: set[str]  # The questions with a ✓ anywhere.
    check_outputs: dict[str, str]  # The output that contains each question's last check.


def parse_saved_output(cells: Sequence[Cell]) -> SavedOutput:
    """Parse the output of `check`, and that of `progress` for questions without one."""
    in_order = sorted(cells, key=lambda cell: cell.execution_count or 0)
    outputs = [*cell.outputs for cell in in_order]
    checks = [*_CHECK.finditer(output) for output in outputs]
    matches = [*_PROGRESS.finditer("\n".join(outputs)), *checks]
    failed = [cell for cell in cells if any(map(_ERROR.match, cell.outputs))]
    raised = {question: WRONG_SYMBOL for cell in failed for question in _CALL.findall(cell.source)}
    return SavedOutput(
        latest=raised | {match["id"]: match["symbol"] for match in matches},
        right={match["id"] for match in matches if match["symbol"] == RIGHT_SYMBOL},
        check_outputs={match["id"]: match.string for match in checks},
    )
