"""The layouts that `--layout` names, for files that no LMS has named."""

import re
from copy import replace

from course_lib.i18n import N_, _
from course_tools.collection.matching.evidence import match_by_cell
from course_tools.collection.matching.heuristics import (
    find_base_names,
    infer_students_from_paths,
    match_by_roster,
)
from course_tools.collection.matching.path_names import (
    PathName,
    PathNameExtractor,
    create_nameless_match,
    get_root_name,
    get_stem,
    strip_work_names,
    strip_zip_suffix,
)
from course_tools.lms.base import InputFile, Matches, repeats_exercise
from course_tools.models import PathParts, StudentMatch
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
from course_tools.utils.grouping import group_by
from course_tools.utils.names import is_short_number

SINGLE_STUDENT = "one"
STUDENT_FIELD = "{student}"
DESCRIPTIONS = {
    "folders": N_("each student has a folder or a zip"),
    "files": N_("each notebook of an exercise is another student's"),
    "names": N_("files with the same name are one student's, in any folder"),
    "typed": N_("the name-and-ID cell says whose each notebook is"),
    SINGLE_STUDENT: N_("all the files are one student's"),
}
# For each notebook, the name of its student and the key that tells students apart.
Interpretation = dict[InputFile, tuple[PathName, PathParts]]


def match_by_layout(files: list[InputFile], layout: str | None, roster: Roster) -> Matches:
    """Match the notebooks according to `layout`, and then the files beside them."""
    if layout == SINGLE_STUDENT:
        return {f: StudentMatch((SINGLE_STUDENT,), get_root_name(files[0]).text) for f in files}
    notebooks = [file for file in files if file.exercise]
    extractor = PathNameExtractor(notebooks)
    if layout is None:
        matches = infer_students_from_paths(notebooks, extractor, roster)
    elif STUDENT_FIELD in layout:
        matches = _create_matches(_interpret_pattern(files, layout), roster)
    else:
        interpret = {"folders": _interpret_directories, "names": _interpret_names}
        matches = _create_matches(
            interpret.get(layout, _interpret_files)(notebooks, extractor), roster
        )
        matches |= {file: create_nameless_match(file) for file in notebooks if file not in matches}
        if layout == "typed":
            listed = {f for f, m in matches.items() if m.student and not is_short_number(m.name)}
            matches |= {
                f: match_by_cell(f, roster) for f in notebooks if f.typed_text and f not in listed
            }
    other_files = [file for file in files if file not in matches]
    return matches | _match_other_files(other_files, matches, extractor, roster)


def _create_matches(interpretation: Interpretation, roster: Roster) -> Matches:
    matches = {}
    for file, (name, key) in interpretation.items():
        listed = match_by_roster(file, [name], roster)
        parents = (name.directory or file.parts)[file.root_depth : -1]
        qualifier = "/".join(map(strip_zip_suffix, parents))
        unlisted = StudentMatch(("path", *key), name.text, qualifier, directory=name.directory)
        matches[file] = listed if listed and listed.student else unlisted
    return matches


def _interpret_directories(
    notebooks: list[InputFile], extractor: PathNameExtractor
) -> Interpretation:
    names = {file: extractor.get_names(file) for file in notebooks}
    if not any(found[0].directory for found in names.values() if found):
        # Every directory is common to all files, so the innermost is the one student's.
        for file in notebooks:
            parents = [name for name in extractor.get_parts(file)[:-1] if name.spellings[0]]
            names[file] = [replace(n, text=n.spellings[0]) for n in parents[-1:]] or names[file]
    return {file: (found[0], (found[0].key,)) for file, found in names.items() if found}


def _interpret_files(notebooks: list[InputFile], extractor: PathNameExtractor) -> Interpretation:
    names = {file: found for file in notebooks if (found := extractor.get_names(file))}
    interpretation: Interpretation = {}
    for keys, files in group_by(names, lambda file: tuple(n.key for n in names[file])).items():
        are_namesakes = repeats_exercise(files)
        for index, file in enumerate(files):
            name = names[file][-1]
            interpretation[file] = (
                (replace(name, directory=()), (*keys, f"#{index}"))
                if are_namesakes
                else (name, keys)
            )
    return interpretation


def _interpret_names(notebooks: list[InputFile], extractor: PathNameExtractor) -> Interpretation:
    names = {file: found[-1:] for file in notebooks if (found := extractor.get_names(file))}
    selected = {file: found[0] for file, found in names.items()} | find_base_names(names)
    return {file: (name, (name.key,)) for file, name in selected.items()}


def _interpret_pattern(files: list[InputFile], layout: str) -> Interpretation:
    """Match from the start of the path. `*` and `{student}` stay within one part of it."""
    wildcards = {"*": "[^/]*?", STUDENT_FIELD: "([^/]+?)"}
    tokens = re.split(r"(\*|\{student\})", layout.replace("\\", "/").strip("/"))
    expression = "".join(wildcards.get(token) or re.escape(token) for token in tokens)
    pattern = re.compile(expression + "(?:/|$)", re.IGNORECASE)
    interpretation: Interpretation = {}
    for file in files:
        *directories, filename = file.relative_parts
        prefix = "/".join([*map(strip_zip_suffix, directories), ""])
        if found := pattern.match(prefix + get_stem(filename)) or pattern.match(prefix + filename):
            text = "/".join(found.groups())
            depth = found.string.count("/", 0, found.end(pattern.groups))
            directory = (
                file.parts[: file.root_depth + depth + 1] if depth < len(directories) else ()
            )
            text = text if directory else strip_work_names(text) or text
            interpretation[file] = PathName(directory, text, (text,)), (text.casefold(),)
    paths = ["/".join(f.relative_parts) for f in files if f.exercise and f not in interpretation]
    if paths:
        problem = _(
            'Nothing was run. These paths do not fit --layout "{layout}" ({count}): {paths}'
        )
        raise CourseError(
            problem.format(layout=layout, count=len(paths), paths="; ".join(paths[:5]))
        )
    return interpretation


def _match_other_files(
    files: list[InputFile], matches: Matches, extractor: PathNameExtractor, roster: Roster
) -> Matches:
    """Match a file that is not an exercise by its directory, or else by the names in its path."""
    students = [replace(match, notes=(), is_ambiguous=False) for match in matches.values()]
    by_directory = {match.directory: match for match in students if match.directory}
    by_name = {
        key: namesakes[0]
        for key, namesakes in group_by(students, lambda match: PathName((), match.name).key).items()
        if len({match.key for match in namesakes}) == 1
    }
    shared = {file.parts[:end] for file in matches for end in range(len(file.parts))}
    found = {}
    for file in files:
        parents = (file.parts[:end] for end in range(len(file.parts), 0, -1))
        listed = match_by_roster(file, extractor.get_parts(file), roster)
        names = [
            n for n in extractor.get_names(file) if not n.directory or n.directory not in shared
        ]
        if owner := next((by_directory[path] for path in parents if path in by_directory), None):
            found[file] = owner
        elif listed and listed.student:
            found[file] = listed
        elif names:
            has_own_directory = by_directory or names[0].is_zip
            text = names[0].text if has_own_directory else "/".join(name.text for name in names)
            found[file] = by_name.get(PathName((), text).key) or StudentMatch(("other", text), text)
        else:
            found[file] = create_nameless_match(file)
    return found
