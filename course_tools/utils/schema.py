"""Decoding a stored JSON file whose "format" field selects its schema."""

from collections.abc import Mapping
from pathlib import Path

lazy import msgspec

from course_tools.utils.errors import NewerFormatError


def decode_versioned[Schema](path: Path, schemas: Mapping[int, type[Schema]]) -> Schema:
    """Decode `path`. Raise `NewerFormatError`, or `msgspec.DecodeError` if it is damaged."""
    content = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    fields = msgspec.json.decode(content, type=dict[str, msgspec.Raw])
    version = msgspec.json.decode(fields.get("format", b"null"), type=int)
    if version > max(schemas):
        raise NewerFormatError(path)
    return msgspec.json.decode(content, type=schemas[max(version, min(schemas))])
