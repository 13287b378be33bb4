"""Executes a notebook one statement at a time, and evaluates its answers."""

import ast
import builtins
import codeop
import inspect
import io
import linecache
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from hashlib import blake2b
from pathlib import Path
from types import ModuleType
from typing import Any

from course_lib.probe import observe
from course_lib.probe.serialization import encode
from course_lib.probe.tracing import describe_error, refuse_input
from course_tools.sandbox.child import cells, stubs
from course_tools.sandbox.child.outline import outline_invalid_statement, outline_statement
from course_tools.sandbox.child.shell import do_nothing, get_shell


class Notebook:
    """Every cell is parsed before any is executed, so student code cannot forge the outlines."""

    def __init__(self, pause: Callable[[dict[str, str]], Any]) -> None:
        """Set up `__main__`. `pause` sends a reply and serves commands until "resume"."""
        self._pause = pause
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        self._names = vars(self._main)
        self._results: dict[int | None, Any] = {}
        self._names["Out"] = self._results
        self._cells: dict[int, tuple[cells.Cell, int | None]] = {}
        self._compile = codeop.Compile()  # It remembers imports from `__future__`.
        self._compile.flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        self._captured = io.StringIO()
        self._checked: Any = None
        self._is_evaluating = False
        self._directory = str(Path.cwd())

        stubs.install_question_stubs(self._check, self._send_request)
        stubs.seed_random_generators()
        stubs.replace_denied_operations()
        vars(builtins).update(
            check=self._check,  # The student's kernel kept it if the importing cell was deleted.
            input=refuse_input,
            display=do_nothing,
            get_ipython=lambda: get_shell(self._main),
        )

    def read(
        self, cell_index: int, source: str, is_code: bool = True, count: int | None = None
    ) -> list[dict[str, Any]]:
        """Parse a cell and outline its statements. `count` is its saved execution count."""
        cell = cells.read_code(source, self._to_python) if is_code else cells.read_text(source)
        self._cells[cell_index] = cell, count
        filename = _get_filename(cell_index)
        lines = cell.source.splitlines(keepends=True)
        linecache.cache[filename] = 0, None, lines, filename
        # The extent of an invalid statement, such as an unclosed string, is unknown.
        return [
            outline_invalid_statement(each.source) | {"digest": _hash_lines(lines)}
            if isinstance(each, cells.InvalidStatement)
            else outline_statement(each)
            | {"digest": _hash_lines(lines[each.lineno - 1 : each.end_lineno])}
            for each in cell.statements
        ]

    def run(self, cell_index: int, index: int) -> dict[str, Any] | None:
        """Run a statement. If it raises, describe that as `course_lib.probe` does."""
        cell, count = self._cells[cell_index]
        statement, last = cell.statements[index], index == len(cell.statements) - 1
        if isinstance(statement, cells.InvalidStatement):
            return _describe_syntax_error(statement.error)
        try:
            if index == 0:
                self._begin_cell(cell)
            with self._capture_output(cell):
                value = self._execute(statement, _get_filename(cell_index), last=last)
        except BaseException as error:
            return {"error": describe_error(error)}
        if last and value is not None:
            self._names["_"] = self._names[f"_{count}"] = self._results[count] = value
        return None

    def evaluate_answer(
        self, variable: str | None, request: dict[str, Any]
    ) -> dict[str, Any] | None:
        """Observe `variable` if it is defined, or the last argument of `check` if it is None."""
        if variable is not None and variable not in self._names:
            return None
        self._is_evaluating = True
        try:
            return observe(self._checked if variable is None else self._names[variable], request)
        except BaseException as error:
            return {"error": describe_error(error)}
        finally:
            self._is_evaluating = False

    def _check(self, question: Any, answer: Any) -> None:
        if isinstance(question, str) and not self._is_evaluating:
            self._checked = answer
            self._send_request({"check": encode(question)})

    def _send_request(self, request: dict[str, str]) -> Any:
        # A request during evaluation or from another thread would corrupt the protocol.
        if self._is_evaluating or threading.current_thread() is not threading.main_thread():
            return None
        return self._pause(request)

    def _to_python(self, source: str) -> str:
        return get_shell(self._main).transform_cell(source)

    def _begin_cell(self, cell: cells.Cell) -> None:
        # A previous cell may have written a module.
        sys.path_importer_cache.pop(self._directory, None)
        if "matplotlib.pyplot" in sys.modules:
            sys.modules["matplotlib.pyplot"].close("all")  # As the inline backend does.
        if cell.captured_as:
            from IPython.utils.capture import CapturedIO

            self._captured = io.StringIO()
            self._names[cell.captured_as] = CapturedIO(self._captured, None)

    def _capture_output(self, cell: cells.Cell) -> AbstractContextManager:
        return redirect_stdout(self._captured) if cell.captured_as else nullcontext()

    def _execute(self, statement: ast.stmt, filename: str, *, last: bool) -> Any:
        match statement:
            case ast.ImportFrom(module=str(module), names=[alias]) if _is_figure(module, alias):
                self._names[alias.asname or alias.name] = stubs.LazyFigure(module, alias.name)
                return None
            case ast.Expr(ast.Call(ast.Name(name), [], keywords)) if (
                last and self._is_lazy_figure(name) and all(map(_is_literal, keywords))
            ):
                return None  # The figure would be closed before any answer could read it.
            case ast.Expr(value=expression):
                tree: Any = ast.Expression(expression)
            case _:
                tree = ast.Module([statement], [])
        code = self._compile(tree, filename, "eval" if isinstance(tree, ast.Expression) else "exec")
        value = eval(code, self._names)
        if code.co_flags & inspect.CO_COROUTINE:
            import asyncio

            return asyncio.run(value)
        return value

    def _is_lazy_figure(self, name: str) -> bool:
        return isinstance(self._names.get(name), stubs.LazyFigure)


def _is_figure(module: str, alias: ast.alias) -> bool:
    return module.partition(".")[0] == "course_lib" and alias.name.startswith("plot_")


def _is_literal(keyword: ast.keyword) -> bool:
    """Return whether `keyword` uses no variable, as in the figures of an exam paper."""
    return not any(isinstance(node, ast.Name) for node in ast.walk(keyword))


def _hash_lines(lines: list[str]) -> str:
    source = "\n".join(filter(None, map(str.rstrip, lines)))
    return blake2b(source.encode(errors="replace"), digest_size=16).hexdigest()


def _get_filename(cell_index: int) -> str:
    return f"<cell {cell_index}>"


def _describe_syntax_error(error: SyntaxError) -> dict[str, Any]:
    location = {"line": encode((error.text or "").strip()), "number": error.lineno or 0}
    return {"error": describe_error(error) | location | {"text": encode(str(error.msg))}}
