"""Split a cell into statements that succeed or fail one by one."""

import ast
import copy
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from course_tools.sandbox.child.shell import SUPPORTED_MAGICS

# These only wrap ordinary code.
_WRAPPERS = re.compile(r"\A\s*%%(?:time|capture|prun)\b.*|(?<![^\n])%time +(?!-)")
_CAPTURE = re.compile(r"\s*%%capture(?: +--[\w-]+)* +(\w+)")
_IGNORED_LINE = re.compile(
    rf"^([ \t]*)(?:!(?!=)|%(?!(?:{'|'.join(SUPPORTED_MAGICS)})\b)[a-z]).*", re.M
)
_OPENS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
# In JupyterLab, the keys 1 to 6 make a cell Markdown and put this before its first line.
_HEADING = re.compile(r"\A#{1,6} ")
_UNPARSABLE = SyntaxError, ValueError, RecursionError, MemoryError
# The maximum number of unindented lines that one statement may span.
_LOOK_AHEAD = 50


@dataclass(frozen=True)
class InvalidStatement:
    """Lines with a syntax error."""

    source: str
    error: SyntaxError


@dataclass(frozen=True)
class Cell:
    source: str  # What the statements' line numbers refer to.
    statements: list[ast.stmt | InvalidStatement]
    captured_as: str = ""  # The name after `%%capture`.


def read_code(source: str, to_python: Callable[[str], str]) -> Cell:
    """Read a code cell. `to_python` is IPython's, which is slow to load and seldom needed."""
    capture = _CAPTURE.match(source)
    name = capture[1] if capture else ""
    for python in _generate_translations(_strip_wrappers(source), to_python):
        if not isinstance(statements := _parse(python), SyntaxError):
            return Cell(python, [*statements], name)
    return Cell(python, list(_parse_with_recovery(python)), name)


def read_text(source: str) -> Cell:
    """Read a Markdown or raw cell. It has statements only if the whole of it is Python."""
    for python in (_HEADING.sub("", source), source):
        statements = _parse(_strip_ignored_lines(_strip_wrappers(python)))
        if not isinstance(statements, SyntaxError):
            return Cell(python, [*statements])
    return Cell(source, [])


def _strip_wrappers(source: str) -> str:
    return _WRAPPERS.sub(lambda wrapper: "\n" * wrapper[0].count("\n"), source)


def _strip_ignored_lines(source: str) -> str:
    return _IGNORED_LINE.sub(r"\1pass", source)


def _generate_translations(source: str, to_python: Callable[[str], str]) -> Iterator[str]:
    yield source
    yield _strip_ignored_lines(source)
    try:
        yield to_python(source)
    except _UNPARSABLE:
        return


def _parse(source: str, first_line: int = 0) -> list[ast.stmt] | SyntaxError:
    try:
        tree = ast.parse("\n" * first_line + source)
    except _UNPARSABLE as error:
        return error if isinstance(error, SyntaxError) else SyntaxError(error)
    return [part for statement in tree.body for part in _split_imports(statement)]


def _split_imports(statement: ast.stmt) -> Iterator[ast.stmt]:
    if not isinstance(statement, ast.Import | ast.ImportFrom):
        yield statement
        return
    for name in statement.names:
        single = copy.copy(statement)
        single.names = [name]
        yield single


def _parse_with_recovery(source: str) -> Iterator[ast.stmt | InvalidStatement]:
    lines = source.splitlines(keepends=True)
    ends = [n for n, line in enumerate(lines) if n and _OPENS_STATEMENT.match(line)] + [len(lines)]
    start = 0
    while start < len(lines):
        candidates = [end for end in ends if end > start][:_LOOK_AHEAD]
        errors = []
        for end in candidates:
            parsed = _parse("".join(lines[start:end]), start)
            if not isinstance(parsed, SyntaxError):
                yield from parsed
                break
            errors.append(parsed)
        else:
            end = candidates[0]
            yield InvalidStatement("".join(lines[start:end]), errors[0])
        start = end
