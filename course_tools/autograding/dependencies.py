"""Traces a variable back to the statements that computed it."""

import builtins
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import takewhile
from typing import Any

from course_lib.probe import ASKED_FOR_INPUT
from course_tools.autograding.errors import ErrorKind, classify_error, get_error_type

WILDCARD = "*"  # What `from module import *` binds.


@dataclass(frozen=True)
class Statement:
    binds: Sequence[str] = ()
    uses: Sequence[str] = ()
    checks: Sequence[str] = ()  # The questions that a plain `check("02.3", ...)` in it names.
    is_deferred: bool = False  # A function looks its names up when it is called.
    has_syntax_error: bool = False
    digest: str = ""  # Of its source.


def is_self_contained(statements: Sequence[Statement]) -> bool:
    """Return whether no statement above the first wildcard import reads a name bound below it."""
    available = {*dir(builtins)} - {*statement.binds for statement in statements}
    for statement in takewhile(lambda each: WILDCARD not in each.binds, statements):
        available.update(statement.binds)
        if not available.issuperset(statement.uses):
            return False
    return True


@dataclass(frozen=True, order=True)
class Failure:
    index: int  # In the order of execution.
    report: Any = field(compare=False)  # A `StopReason`, or the untrusted description of an error.

    @property
    def may_be_grader_specific(self) -> bool:
        """Whether the statement may have succeeded in the student's kernel."""
        is_missing = classify_error(self.report) is ErrorKind.MISSING_RESOURCE
        return is_missing or get_error_type(self.report) == ASKED_FOR_INPUT


@dataclass(frozen=True)
class Origin:
    """The statements that a value was computed from."""

    failure: Failure | None = None  # The first of them that failed.
    code_digest: str = ""  # Of their source. Empty if there are none.


class DependencyTracker:
    """Records the origin of each name's current value."""

    def __init__(self) -> None:
        self.first_failure: Failure | None = None
        self._statement_count = 0
        # With the names that a function will look up when it is called.
        self._bindings: dict[str, tuple[Origin, Sequence[str]]] = {}

    def record_statement(self, statement: Statement, report: Any) -> Failure | None:
        """Record an executed statement. `report` is its error or None. Return its root cause."""
        self._statement_count += 1
        is_deferred = statement.is_deferred and report is None
        origin = self.find_origin(() if is_deferred else statement.uses, statement.digest)
        if report is not None:
            failure = origin.failure or Failure(self._statement_count, report)
            origin = Origin(failure, origin.code_digest)
            self.first_failure = self.first_failure or failure
        for name in statement.binds:
            if origin.failure or name != WILDCARD:
                self._bindings[name] = origin, statement.uses if statement.is_deferred else ()
        return origin.failure

    def find_origin(self, names: Iterable[str], statement_digest: str = "") -> Origin:
        """Return the origin of what the statement with `statement_digest` computes from `names`."""
        pending, visited, origins = set(names), set(), []
        while pending:
            visited.add(name := pending.pop())
            if binding := self._bindings.get(name if self.is_bound(name) else WILDCARD):
                origins.append(binding[0])
                pending |= set(binding[1]) - visited
        digests = "".join([statement_digest, *sorted({each.code_digest for each in origins})])
        return Origin(
            min((each.failure for each in origins if each.failure), default=None),
            digests and blake2b(digests.encode(), digest_size=16).hexdigest(),
        )

    def is_bound(self, name: str) -> bool:
        return name in self._bindings or name == "check" or hasattr(builtins, name)
