"""`course_tools` imports `course_lib`, never the reverse, and the library contains no question."""

import ast
import re

from course_lib.material import PACKAGE_DIR
from course_lib.questions import question_sets


def list_imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def test_library_does_not_import_tools():
    for path in PACKAGE_DIR.rglob("*.py"):
        assert not [m for m in list_imported_modules(path) if m.startswith("course_tools")], path


def test_library_contains_no_answer_variable():
    words = {w for p in PACKAGE_DIR.rglob("*.py") for w in re.findall(r"\w+", p.read_text("utf-8"))}
    variables = {
        q.variable for question_set in question_sets().values() for q in question_set.questions
    }
    assert not variables & words
