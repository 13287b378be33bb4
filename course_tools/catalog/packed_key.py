"""What a packed key shows without running its code."""

import ast
import json
import re
import zlib
from base64 import b64decode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from course_lib.i18n import Text
from course_lib.questions.keys import FORMAT
from course_tools.utils.errors import NewerFormatError

PackedKey = dict[str, Any]
_VARIABLE = re.compile(r"""\bvariable=["'](\w+)["']""")


def read_packed_key(path: Path) -> PackedKey:
    packed: PackedKey = json.loads(path.read_bytes())
    if packed.get("format", FORMAT) > FORMAT:
        raise NewerFormatError(path)
    return packed


def find_variables(packed: PackedKey) -> set[str] | None:
    """Return the names of the answers, or None if one is not written as a literal."""
    names = [_VARIABLE.findall(entry["key"]) for entry in packed["questions"]]
    return {*found for found in names} if all(names) else None


def find_texts(packed: PackedKey, language: str) -> Iterator[Text]:
    """Yield each `Text("...", ko="...")` of literals, from the code that has `language`."""
    for code in (packed["shared"], *(entry["key"] for entry in packed["questions"])):
        if not re.search(rf"\b{language}\s*=", code):  # Far cheaper than parsing.
            continue
        for node in ast.walk(ast.parse(code)):
            match node:
                case ast.Call(ast.Name("Text"), [ast.Constant(str(text))], keywords):
                    values = {each.arg: getattr(each.value, "value", None) for each in keywords}
                    yield Text(
                        text, **{k: v for k, v in values.items() if k and isinstance(v, str)}
                    )


class _WordingRemover(ast.NodeTransformer):
    """Removes hints, mistakes' wording and translated texts, which change no score."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if isinstance(node.func, ast.Name) and node.func.id == "Text":
            return ast.Constant("")
        if ast.unparse(node.func).rpartition(".")[2] in ("Mistake", "saying"):
            node.args = [ast.Constant("") if isinstance(a, ast.Constant) else a for a in node.args]
        node.keywords = [keyword for keyword in node.keywords if keyword.arg != "hints"]
        return self.generic_visit(node)


def fingerprint_key(packed: PackedKey, entries: Iterable[dict[str, Any]]) -> str:
    """Hash the code and data that grade `entries`, ignoring comments, layout and wording."""
    digest = sha256()
    for code in (packed["shared"], *(entry[n] for entry in entries for n in ("numbers", "key"))):
        digest.update(ast.unparse(_WordingRemover().visit(ast.parse(code))).encode())
    for _name, content in sorted(packed.get("files", {}).items()):
        digest.update(zlib.decompress(b64decode(content)))
    return digest.hexdigest()[:16]
