"""Inferring each notebook's student in a layout that no LMS made and --layout does not name.

Two notebooks of one exercise are one student's only if the roster or their name-and-ID cells show
it. Otherwise they are ambiguous, as is any path with two interpretations.
"""

import re
from collections import defaultdict
from copy import replace

from course_tools.collection.matching.evidence import (
    create_roster_match,
    find_path_mentions,
    get_typed_identity,
)
from course_tools.collection.matching.path_names import (
    PathName,
    PathNameExtractor,
    create_nameless_match,
    get_root_name,
    strip_attempt_words,
)
from course_tools.lms.base import InputFile, Matches, repeats_exercise
from course_tools.messages import Code, create_message
from course_tools.models import PathParts, StudentMatch
from course_tools.roster import Roster, intersect_all
from course_tools.utils.grouping import group_by
from course_tools.utils.names import is_short_number, normalize_name

NamesByFile = dict[InputFile, list[PathName]]


def infer_students_from_paths(
    notebooks: list[InputFile], extractor: PathNameExtractor, roster: Roster
) -> Matches:
    listed = _match_listed(notebooks, extractor, roster)
    names = {file: extractor.get_names(file) for file in notebooks if file not in listed}
    named = _match_named({file: found for file, found in names.items() if found}, listed)
    return listed | named | _match_nameless([file for file in names if not names[file]], notebooks)


def match_by_roster(file: InputFile, names: list[PathName], roster: Roster) -> StudentMatch | None:
    """Match one student, one of several namesakes or, if `names` has two students, nobody."""
    mentions = find_path_mentions(names, roster)
    students = intersect_all(students for _name, students in mentions)
    if not students:
        return replace(create_nameless_match(file), is_ambiguous=True) if mentions else None
    name = mentions[0][0]
    if len(students) == 1:
        return create_roster_match(students.pop(), name)
    location = name.directory or file.parts
    key = "namesake", get_typed_identity(file), *location
    qualifier = "/".join(location[file.root_depth : -1])
    return StudentMatch(key, name.text, qualifier, directory=name.directory)


def find_base_names(names: NamesByFile) -> dict[InputFile, PathName]:
    """Map files that may be attempts of one student to the name that they have in common.

    Examples: kim and kim_final, kim_v1 and kim_v2, kim_draft and kim_final, one student number.
    """
    stems = {file: found[-1] for file, found in names.items() if not found[-1].directory}
    whole_names = {name.key: name for file, name in stems.items() if len(names[file]) == 1}
    base_names = {}
    for file, name in stems.items():
        words = name.key.split()
        prefixes = (" ".join(words[:count]) for count in range(1, len(words) + 1))
        if base := next((whole_names[text] for text in prefixes if text in whole_names), None):
            base_names[file] = base
    for strip_attempt in (_strip_attempt_number, _strip_attempt_words):
        bases = {file: strip_attempt(name) for file, name in stems.items()}
        for text, files in group_by(bases, bases.__getitem__).items():
            # If every name is numbered, as in student_1 and student_2, the numbers are students.
            is_whole_class = len(files) == len(names) and strip_attempt is _strip_attempt_number
            if text and len({stems[file].key for file in files}) > 1 and not is_whole_class:
                base_names |= dict.fromkeys(files, PathName((), text, (text,)))
    return base_names


def _strip_attempt_number(name: PathName) -> str:
    found = re.search(r"(\d{5,})", name.text) or re.fullmatch(r"(.+)[ _-]v?\d{1,2}", name.text)
    return found[1].casefold() if found else ""


def _strip_attempt_words(name: PathName) -> str:
    """Start from the full spelling, since the student's name may be what all paths share."""
    return strip_attempt_words((name.spellings or [name.text])[0])


def _match_listed(
    notebooks: list[InputFile], extractor: PathNameExtractor, roster: Roster
) -> Matches:
    matches = {}
    could_be_one_student = not repeats_exercise(notebooks)
    for file in notebooks if roster.students else ():
        match = match_by_roster(file, extractor.get_parts(file), roster)
        if not match and could_be_one_student and file.root_depth:
            match = match_by_roster(file, [get_root_name(file)], roster)
        if match and is_short_number(match.name):
            match = replace(match, is_ambiguous=_has_other_name(file, match, extractor, roster))
        if match:
            matches[file] = match
    for files in group_by(matches, lambda file: (matches[file].key, file.exercise)).values():
        if len(files) > 1 and not matches[files[0]].student:
            matches.update({file: replace(matches[file], is_ambiguous=True) for file in files})
    return matches


def _has_other_name(
    file: InputFile, match: StudentMatch, extractor: PathNameExtractor, roster: Roster
) -> bool:
    """If `file` has another name too, a short ID in its path may be a week's number."""
    other_names = {name.text for name in extractor.get_names(file)} - {match.name}
    in_path = bool(other_names) and not any(map(roster.find, other_names))
    typed_students = roster.find_by_cell(file.typed_name, file.typed_id)
    in_cell = bool(file.typed_text) and match.student not in typed_students
    return in_path or (in_cell and not file.matches_typed_id(match.name))


def _match_nameless(files: list[InputFile], notebooks: list[InputFile]) -> Matches:
    is_whole_input = len(files) == len(notebooks) and all(file.root_depth for file in files)
    if is_whole_input and not repeats_exercise(files):  # One student's directory or zip.
        names = {file: get_root_name(file) for file in files}
        if all(file.matches_cell(name.text) for file, name in names.items() if file.typed_text):
            return {
                file: StudentMatch(("root",), name.text, directory=name.directory)
                for file, name in names.items()
            }
    notes = (create_message(Code.UNIDENTIFIED),)
    return {file: replace(create_nameless_match(file), notes=notes) for file in files}


def _match_named(names: NamesByFile, listed: Matches) -> Matches:
    is_single_student = not listed and len({_get_keys(found) for found in names.values()}) == 1
    confirmed = _confirm_by_cells(names)
    known_paths = [m.directory or file.parts for file, m in listed.items() if not m.is_ambiguous]
    known_paths += [found[0].directory or file.parts for file, found in confirmed.items()]
    names = _drop_work_names(_drop_ancestors(names, known_paths) | confirmed, is_single_student)
    base_names = find_base_names(names)
    matches = {}
    for files in group_by(names, lambda file: base_names.get(file, names[file][0]).key).values():
        is_one_student = _is_one_student(files, names, confirmed)
        is_ambiguous = not is_one_student and not _have_distinct_cells(files, confirmed)
        for file in files:
            found = names[file]
            matches[file] = StudentMatch(
                (
                    "path",
                    *_get_keys(found),
                    *(() if is_one_student else (get_typed_identity(file),)),
                ),
                "/".join(name.text for name in found),
                file.typed_id,
                is_ambiguous=is_ambiguous,
                directory=found[0].directory if len(found) == 1 else (),
            )
    return matches


def _get_keys(names: list[PathName]) -> PathParts:
    return tuple(name.key for name in names)


def _confirm_by_cells(names: NamesByFile) -> NamesByFile:
    """Select the part of each path that a cell, its own or in the same directory, agrees with."""
    agreed = {
        file: next((name for name in found if file.matches_cell(name.text)), None)
        for file, found in names.items()
    }
    directories = {name.directory for name in agreed.values() if name and name.directory}
    selected = {
        file: next((name for name in found if name.directory in directories), agreed[file])
        for file, found in names.items()
    }
    return {file: [name] for file, name in selected.items() if name}


def _drop_ancestors(names: NamesByFile, student_paths: list[PathParts]) -> NamesByFile:
    """Drop directories above a known student's path, such as a section's."""
    ancestors = {path[:end] for path in student_paths for end in range(1, len(path))}
    return {
        file: [name for name in found if name.directory not in ancestors] or found
        for file, found in names.items()
    }


def _drop_work_names(names: NamesByFile, is_single_student: bool) -> NamesByFile:
    """Drop inner names if other paths show that each student has a directory.

    In kim/mine.ipynb and late/lee.ipynb either name could be the student, so both stay.
    """
    outer_keys: dict[PathParts, set[str]] = defaultdict(set)
    for file, (outer, *inner) in names.items():
        for name in inner:
            outer_keys[name.key, file.exercise].add(outer.key)
            outer_keys[(name.key,)].add(outer.key)

    def may_be_student(file: InputFile, name: PathName) -> bool:
        return name.key != names[file][0].key and len(outer_keys[name.key, file.exercise]) == 1

    def is_student_directory(outer: PathName, *inner: PathName) -> bool:
        are_work = (len(outer_keys[(n.key,)]) > 1 or outer.key in n.key.split() for n in inner)
        return is_single_student or outer.is_zip or (bool(outer.directory) and all(are_work))

    kept = {
        file: [outer, *(name for name in inner if may_be_student(file, name))]
        for file, (outer, *inner) in names.items()
    }
    depths = {len(found[0].directory) for found in names.values() if is_student_directory(*found)}
    for files in group_by(kept, lambda file: kept[file][0].key).values():
        if len({_get_keys(names[file][1:]) for file in files} - {()}) == 1:
            kept.update({f: kept[f][:1] for f in files if len(kept[f][0].directory) in depths})
    return kept


def _is_one_student(files: list[InputFile], names: NamesByFile, confirmed: NamesByFile) -> bool:
    spellings = {_get_keys(names[file]) for file in files}
    ids = {normalize_name(f.typed_id) for f in files if f.matches_cell(names[f][0].text)} - {""}
    if len(spellings) > 1 or len(ids) > 1:
        return False
    if not repeats_exercise(files):
        return True
    # A/kim and B/kim may be two Kims, one of whom copied the other's cell.
    directories = {names[file][0].directory for file in files}
    are_siblings = len({(names[file][0].directory or file.parts)[:-1] for file in files}) == 1
    return all(file in confirmed for file in files) and (
        (len(directories) == 1 and all(directories))
        or all(f.typed_id and (are_siblings or f.matches_typed_id(names[f][0].text)) for f in files)
    )


def _have_distinct_cells(files: list[InputFile], confirmed: NamesByFile) -> bool:
    """Return whether the cells show several students, each with one attempt."""
    # In one student's directory, another ID under the same name is more likely a typo.
    identities = [
        (
            file.exercise,
            get_typed_identity(file)
            if file in confirmed and not confirmed[file][0].directory
            else normalize_name(file.typed_name or file.typed_id),
        )
        for file in files
    ]
    are_distinct = len(set(identities)) == len(identities)
    return repeats_exercise(files) and all(file.typed_text for file in files) and are_distinct
