"""A headless IPython shell, created only for notebooks that need one."""

from functools import cache
from types import ModuleType
from typing import Any

# The magics that can help to define an answer. All others, such as %pip, do nothing.
SUPPORTED_MAGICS = ("time", "run", "cd", "env", "writefile", "pylab")


def do_nothing(*arguments: Any, **keywords: Any) -> None:
    """Replace a function that has only interactive effects."""


@cache
def get_shell(main: ModuleType) -> Any:
    """Return a shell whose namespace is `main`. Importing IPython takes longer than most runs."""
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.core.profiledir import ProfileDir
    from IPython.core.pylabtools import import_pylab
    from IPython.utils.text import SList
    from traitlets.config import Config

    class HeadlessShell(InteractiveShell):
        system = enable_gui = do_nothing

        def getoutput(self, *arguments: Any, **keywords: Any) -> SList:
            return SList()

        def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
            if magic_name not in SUPPORTED_MAGICS:
                return None
            if magic_name == "pylab":  # Only its imports: the backend must stay Agg.
                return import_pylab(vars(main), import_all="--no-import-all" not in line)
            return super().run_line_magic(magic_name, line, _stack_depth + 1)

        def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
            if magic_name not in SUPPORTED_MAGICS:
                return None
            return super().run_cell_magic(magic_name, line, cell)

        def ask_exit(self) -> None:
            raise SystemExit

    names = dict(vars(main))
    config = Config(HistoryManager={"enabled": False}, DisplayFormatter={"active_types": []})
    # Making a real profile would change a file's mode, which confined code cannot.
    shell = HeadlessShell.instance(config=config, user_module=main, profile_dir=ProfileDir())
    vars(main).update(names)
    return shell
