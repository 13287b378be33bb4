"""Caches of what is compiled from the course's own files. They lie with this package's bytecode."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.util import cache_from_source
from pathlib import Path

from course_tools.utils.files import write_if_changed


def get_cache_directory(name: str) -> Path | None:
    """Return a writable directory for the cache `name`, or None where no bytecode is written."""
    if sys.dont_write_bytecode:
        return None
    directory = Path(cache_from_source(__file__)).parent / name
    with suppress(OSError):
        directory.mkdir(parents=True, exist_ok=True)
    return directory if os.access(directory, os.W_OK) else None


def get_cached_bytes(
    name: str, sources: Iterable[Path], options: object, create: Callable[[], bytes]
) -> bytes:
    """Return `create()`, or its stored result if neither `sources` nor `options` have changed."""
    if not (directory := get_cache_directory("files")):
        return create()
    stats = {path: path.stat() for path in sources}
    versions = [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()]
    key = sha256(ascii((versions, options)).encode()).digest()
    # With its own suffix, so that the message extractor does not read it as a template.
    cache_path = directory / f"{name}.cache"
    with suppress(OSError):
        if (stored := cache_path.read_bytes()).startswith(key):
            return stored.removeprefix(key)
    content = create()
    with suppress(OSError):
        write_if_changed(cache_path, key + content)
    return content
