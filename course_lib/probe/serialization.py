"""Any Python value as strict JSON of bounded size, and back."""

import dataclasses
import math
from collections.abc import Iterable, Mapping, Set
from numbers import Complex, Integral, Number, Real
from typing import Any

import numpy as np

from course_lib.probe.figures import describe_axes, get_axes
from course_lib.probe.tables import Table, describe_table

MAX_SIZE = 100_000  # Items and characters that one encoder writes in all.
MAX_INPUT_SIZE = 1_000_000  # The same for `encode`, which writes what a question supplies.
MAX_TEXT = 300
MAX_DEPTH = 6
_MAX_EXACT_INTEGER = 2**53  # A whole number below this is a float too.
_SCALARS = {bool, int, float, str}


@dataclasses.dataclass(frozen=True)
class Opaque:
    """A value of which only the type is known."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind}>"


class _SizeLimitError(Exception):
    pass


class Encoder:
    """Encodes values up to `max_size` items in total. Further values become opaque."""

    def __init__(self, max_text: int = MAX_TEXT, max_size: int = MAX_SIZE) -> None:
        self._max_text, self._remaining_size = max_text, max_size

    def encode(self, value: Any) -> Any:
        try:
            return self._encode(value, MAX_DEPTH)
        except _SizeLimitError:
            return _encode_opaque(value)

    def _encode(self, value: Any, depth: int) -> Any:
        text_length = min(len(value), self._max_text) if isinstance(value, str) else 0
        self._remaining_size -= 1 + text_length
        if self._remaining_size < 0 or depth < 0:
            raise _SizeLimitError
        if isinstance(value, np.generic):
            value = value.item()
        # The commonest types come first, since checks against abstract classes are slow.
        if type(value) in (int, float) and abs(value) < _MAX_EXACT_INTEGER:
            return value
        if value is None or type(value) is bool:
            return value
        if isinstance(value, str):
            return value[: self._max_text].encode(errors="replace").decode()  # No lone surrogates.
        if type(value) in (list, tuple):
            return [self._encode(item, depth - 1) for item in value]
        return self._encode_object(value, depth)

    def _encode_object(self, value: Any, depth: int) -> Any:
        if table := describe_table(value):
            return {"table": self._encode(table, MAX_DEPTH)}
        if isinstance(value, np.matrix) or hasattr(type(value), "to_numpy"):
            value = np.asarray(value)
        if isinstance(value, np.ndarray) and value.ndim == 0:
            return self._encode(value.item(), depth)
        if (
            _is_numeric_array(value)
            and value.ndim <= depth
            and 0 < value.size <= self._remaining_size
        ):
            self._remaining_size -= value.size
            return value.tolist()
        if dataclasses.is_dataclass(type(value)):
            value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}

        if value is ...:
            return {"blank": True}
        if isinstance(value, Real) or (
            isinstance(value, Number) and not isinstance(value, Complex)
        ):
            return _encode_number(value)
        if isinstance(value, Mapping):
            return {"dict": [self._encode(pair, depth) for pair in value.items()]}
        if isinstance(value, Iterable):
            items = [self._encode(item, depth - 1) for item in value]
            return {"set": items} if isinstance(value, Set) else items
        if (ax := get_axes(value)) is not None:
            return self._encode(describe_axes(ax), depth)
        return _encode_opaque(value)


def _is_numeric_array(value: Any) -> bool:
    """Return whether `value` is an array that `tolist` encodes exactly."""
    if type(value) is not np.ndarray or value.dtype.kind not in "biuf" or value.itemsize > 8:
        return False
    return value.size <= MAX_INPUT_SIZE and bool(
        np.all(np.abs(value, dtype=float) < _MAX_EXACT_INTEGER)
    )


def _encode_opaque(value: Any) -> dict[str, str]:
    return {"opaque": type(value).__name__[:MAX_TEXT]}


def _encode_number(value: Any) -> Any:
    if isinstance(value, Integral) and abs(int(value)) < _MAX_EXACT_INTEGER:
        return int(value)
    try:
        number = float(value)
    except OverflowError:
        number = math.inf if value > 0 else -math.inf
    return number if math.isfinite(number) else {"float": repr(number)}


def encode(value: Any) -> Any:
    """Encode one value. Tuples and arrays become lists; fractions become floats.

    >>> encode({"recall": np.float64("nan"), "counts": np.array([3, 1])})
    {'dict': [['recall', {'float': 'nan'}], ['counts', [3, 1]]]}
    """
    return Encoder(max_size=MAX_INPUT_SIZE).encode(value)


def decode(data: Any, to_pandas: bool = False) -> Any:
    """Build a new value from encoded `data`. A table is a `Table`, unless `to_pandas` is set."""
    match data:
        case None | bool() | int() | float() | str():
            return data
        case list():
            return [item if type(item) in _SCALARS else decode(item, to_pandas) for item in data]
        case {"blank": True}:
            return ...
        case {"float": "nan" | "inf" | "-inf" as name}:
            return float(name)
        case {"set": list(items)}:
            return {_make_hashable(decode(item)) for item in items}
        case {"dict": list(pairs)} if all(isinstance(pair, list) for pair in pairs):
            return {_make_hashable(decode(key)): decode(value, to_pandas) for key, value in pairs}
        case {"table": fields}:
            table = Table(**decode(fields))
            return table.to_pandas() if to_pandas else table
        case {"opaque": str(kind)}:
            return Opaque(kind)
    raise ValueError("not an encoded value")


def _make_hashable(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_make_hashable(item) for item in value)
    return Opaque(type(value).__name__) if isinstance(value, dict | set) else value
