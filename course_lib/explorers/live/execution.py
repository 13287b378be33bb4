"""Track whether the kernel is running a cell, and which."""

import sys
from functools import cache
from typing import Any


class ExecutionTracker:
    """Counts a shell's cells. It is created while the cell with the first explorer runs."""

    def __init__(self, shell: Any) -> None:
        self.cell_count, self.is_running = 0, True
        shell.events.register("pre_run_cell", self._on_cell_start)
        shell.events.register("post_run_cell", self._on_cell_end)

    def _on_cell_start(self, _info: object) -> None:
        self.cell_count += 1
        self.is_running = True

    def _on_cell_end(self, _result: object) -> None:
        self.is_running = False


_get_tracker_for_shell = cache(ExecutionTracker)


def get_execution_tracker() -> ExecutionTracker | None:
    """Return the tracker of the notebook's kernel, or None outside a notebook."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return _get_tracker_for_shell(shell) if hasattr(shell, "kernel") else None
