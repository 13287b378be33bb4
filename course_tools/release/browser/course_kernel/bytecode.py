"""Keeps compiled modules between visits. Pyodide has no .pyc files, and compiling is slow."""

import marshal
import zipimport
from collections.abc import Callable, Iterable
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any
from zlib import crc32

# Marshalled code, by the path and checksum of its source.
_stored: dict[tuple[str, int], bytes] = {}
_unsaved: dict[tuple[str, int], bytes] = {}


def _compile_cached(path: str, source: bytes, compile_source: Callable[[], CodeType]) -> CodeType:
    key = str(path), crc32(source)
    if key in _stored:
        return marshal.loads(_stored[key])
    code = compile_source()
    _stored[key] = _unsaved[key] = marshal.dumps(code)
    return code


def install_cache(chunks: Iterable[Any]) -> None:
    """Make imports use `chunks`, the ArrayBuffers that `take_chunk` gave on earlier visits."""
    for chunk in chunks:
        _stored.update(marshal.loads(chunk.to_bytes()))
    compile_file = SourceFileLoader.source_to_code
    compile_zipped = vars(zipimport)["_compile_source"]  # For the standard library.

    def source_to_code(loader: Any, source: Any, path: str, **options: Any) -> CodeType:
        if options or not isinstance(source, bytes):
            return compile_file(loader, source, path, **options)
        return _compile_cached(path, source, lambda: compile_file(loader, source, path))

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign, assignment]
    vars(zipimport)["_compile_source"] = lambda path, source: _compile_cached(
        path, source, lambda: compile_zipped(path, source)
    )


def take_chunk() -> bytes | None:
    """Return what has been compiled since the last call, if anything."""
    chunk = marshal.dumps(_unsaved) if _unsaved else None
    _unsaved.clear()
    return chunk
