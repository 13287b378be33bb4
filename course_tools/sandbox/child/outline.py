"""Static analysis of the names that a statement binds and uses."""

import ast
import re
from collections.abc import Iterator
from typing import Any

_DEFERRED = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda
_NEW_SCOPE = _DEFERRED | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_DEFINITION = re.compile(r"def[ \t]+(\w+)|(\w+)[ \t]*(?::[^=\n]*)?=(?!=)")


def outline_statement(statement: ast.stmt) -> dict[str, Any]:
    """Describe a statement as the fields of `dependencies.Statement`.

    >>> outline_statement(ast.parse("def f(a): b = np.sum(a); return b").body[0])
    {'binds': ['f'], 'uses': ['np'], 'checks': [], 'is_deferred': True}
    >>> outline_statement(ast.parse("check('02.3', f)").body[0])["checks"]
    ['02.3']
    """
    outer = list(_walk_module_scope(statement))
    binds = {name for node in outer for name in _list_bound_names(node)}
    nodes = list(ast.walk(statement))
    inner = {node.arg for node in nodes if isinstance(node, ast.arg)}
    inner |= _collect_names(nodes, ast.Store) - binds
    return {
        "binds": sorted(binds),
        "uses": sorted(_collect_names(nodes, ast.Load) - inner),
        "checks": [question for node in outer for question in _list_checked_ids(node)],
        "is_deferred": isinstance(getattr(statement, "value", statement), _DEFERRED),
    }


def outline_invalid_statement(source: str) -> dict[str, Any]:
    """Guess what a statement with a syntax error was meant to define."""
    definition = _DEFINITION.match(source.strip())
    return {
        "binds": [definition[1] or definition[2]] if definition else [],
        "has_syntax_error": True,
    }


def _walk_module_scope(statement: ast.stmt) -> Iterator[ast.AST]:
    pending: list[ast.AST] = [statement]
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, _NEW_SCOPE):
            pending += ast.iter_child_nodes(node)


def _collect_names(nodes: list[ast.AST], use: type[ast.expr_context]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def _list_bound_names(node: ast.AST) -> list[str]:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return [node.name]
        case ast.alias(name=name, asname=alias):
            return [alias or name.partition(".")[0]]
        case ast.Name(id=name, ctx=ast.Store()):
            return [name]
        case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store()):
            return [name]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "fit" | "append" | "update"))):
            return [name]  # These methods modify their object.
    return []


def _list_checked_ids(node: ast.AST) -> list[str]:
    match node:
        case ast.Call(
            func=ast.Name(id="check") | ast.Attribute(attr="check"),
            args=[ast.Constant(value=str(question)), *_],
        ):
            return [question]
    return []
