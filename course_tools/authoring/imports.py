"""Checking that students will have every package that a source imports."""

import ast
import json
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from course_lib.i18n import _
from course_lib.material import PACKAGE_DIR, material_dir
from course_tools.authoring.sources import FIELD, SourceError, get_line, read_source
from course_tools.syllabus import read_project
from course_tools.utils.errors import CourseError

_get_distributions_by_module = cache(metadata.packages_distributions)


def validate_imports(source: Path, packages: Sequence[str]) -> None:
    """Raise `SourceError` if `source` imports what neither the course nor `packages` installs."""
    needs = read_project(material_dir())["tool"]["course"]["needs"]["notebook"]
    available = _resolve_dependencies((*needs, *packages))
    missing: dict[str, tuple[str, int]] = {}
    for module, line in _find_imports(source):
        if module not in sys.stdlib_module_names and module != PACKAGE_DIR.name:
            distributions = _get_distributions_by_module().get(module, [module])
            if available.isdisjoint(map(canonicalize_name, distributions)):
                missing.setdefault(distributions[0], (module, line))
    if missing:
        modules, lines = zip(*missing.values(), strict=True)
        problem = _(
            "Students will not have {modules}. Put this line at the top of course.toml, with the "
            "names by which pip installs the packages:"
        ).format(modules=", ".join(modules))
        setting = f"packages = {json.dumps([*packages, *missing])}"
        raise SourceError.at_line(source, lines[0], f"{problem}\n    {setting}")


def validate_installed(packages: Sequence[str]) -> None:
    """Raise `CourseError` unless `packages` are installed, which also catches a misspelling."""
    for requirement in map(Requirement, packages):
        if requirement.marker and not requirement.marker.evaluate():
            continue
        versions = [found.version for found in metadata.distributions(name=requirement.name)]
        if not any(requirement.specifier.filter(versions, prereleases=True)):
            problem = _(
                "course.toml lists {package} in packages, but it is not installed here. "
                "Install it for {python}, which builds and grades the notebooks."
            )
            raise CourseError(problem.format(package=requirement, python=sys.executable))


@cache
def _resolve_dependencies(requirements: tuple[str, ...]) -> set[str]:
    """Return the names of `requirements` and of all that they require."""
    pending = [*map(Requirement, requirements)]
    visited: set[tuple[str, str]] = set()
    while pending:
        requirement = pending.pop()
        for extra in ("", *requirement.extras):
            if (key := (canonicalize_name(requirement.name), extra)) not in visited:
                visited.add(key)
                pending += [
                    dependency
                    for distribution in metadata.distributions(name=requirement.name)
                    for dependency in map(Requirement, distribution.requires or ())
                    if not dependency.marker or dependency.marker.evaluate({"extra": extra})
                ]
    return {name for name, _extra in visited}


def _find_imports(source: Path) -> Iterator[tuple[str, int]]:
    """Yield each top-level module that a code cell imports, with the line of the import."""
    for cell in read_source(source):
        if cell.cell_type == "code":
            try:
                tree = ast.parse(TransformerManager().transform_cell(FIELD.sub("0", cell.source)))
            except SyntaxError:
                continue  # Reported when the cell runs.
            for name, line in _walk_imports(tree):
                yield name.partition(".")[0], get_line(cell) + line - 1


def _walk_imports(node: ast.AST) -> Iterator[tuple[str, int]]:
    match node:
        case ast.Import():
            yield from ((alias.name, node.lineno) for alias in node.names)
        case ast.ImportFrom(module=str(module), level=0):
            yield module, node.lineno
        case ast.Try(handlers=[_, *_]):  # An import in the body is optional.
            for child in [*node.handlers, *node.finalbody]:
                yield from _walk_imports(child)
        case _:
            for child_node in ast.iter_child_nodes(node):
                yield from _walk_imports(child_node)
