"""The files that a key reads. They are embedded in it, since it runs in any directory."""

import zlib
from base64 import b64decode
from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory


class DataFile:
    """Stands for a path such as "data/spam.csv". Opening it opens the packed copy."""

    def __init__(self, name: str, packed: str) -> None:
        self._name, self._packed = name, packed

    def __str__(self) -> str:
        return self._name

    def __fspath__(self) -> str:
        return str(self._extracted_path)

    @cached_property
    def _extracted_path(self) -> Path:
        self._directory = TemporaryDirectory()
        path = Path(self._directory.name, PurePosixPath(self._name).name)
        path.write_bytes(zlib.decompress(b64decode(self._packed)))
        return path
