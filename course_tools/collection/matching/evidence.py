"""What a roster and the name-and-ID cell say about a file. The cell can be wrong, or copied."""

from collections import defaultdict
from copy import replace

from course_tools.collection.matching.path_names import PathName
from course_tools.lms.base import InputFile, Matches
from course_tools.messages import Code, Message, create_message
from course_tools.models import PathParts, Student, StudentMatch
from course_tools.roster import Roster
from course_tools.utils.names import get_name_variants, normalize_name, split_words

AllMatches = dict[InputFile, list[StudentMatch]]  # A group's file has a match for each member.


def assign_student(match: StudentMatch, student: Student) -> StudentMatch:
    return replace(match, key=("roster", student.key), student=student)


def create_roster_match(student: Student, name: PathName) -> StudentMatch:
    return assign_student(StudentMatch((), name.text, directory=name.directory), student)


def find_path_mentions(
    names: list[PathName], roster: Roster
) -> list[tuple[PathName, set[Student]]]:
    """Return each mention of a student in `names`, the outermost first."""
    found = []
    for name in names:
        for spelling in name.spellings:
            if mentions := roster.find_mentions(spelling):
                named = replace(name, text=name.text or spelling)
                found += [(named, students) for students in mentions]
                break
    return found


def match_by_cell(file: InputFile, roster: Roster) -> StudentMatch:
    name = PathName((), file.typed_name or file.typed_id)
    if len(students := roster.find_by_cell(file.typed_name, file.typed_id)) == 1:
        return create_roster_match(students.pop(), name)
    return StudentMatch(("typed", get_typed_identity(file)), name.text, file.typed_id)


def get_typed_identity(file: InputFile) -> str:
    return normalize_name(file.typed_id) or " ".join(sorted(split_words(file.typed_name)))


def find_cell_conflicts(matches: Matches, roster: Roster) -> dict[InputFile, Message]:
    """Return a note for each cell that names someone other than the file's student."""
    keys_by_cell: dict[str, set[PathParts]] = defaultdict(set)
    keys_by_name: dict[str, set[PathParts]] = defaultdict(set)
    for file, match in matches.items():
        keys_by_cell[get_typed_identity(file)].add(match.key)
        keys_by_name[normalize_name(match.name)].add(match.key)
    notes = {}
    for file, match in matches.items():
        listed = roster.find_by_cell(file.typed_name, file.typed_id) or roster.find(file.typed_id)
        if not file.typed_text or match.group or match.student in listed:
            continue
        if listed and match.student:
            is_conflict = True
        elif file.matches_cell(match.name):
            is_conflict = False
        else:
            keys = {*keys_by_name.get(name, ()) for name in get_name_variants(file.typed_name)}
            keys |= keys_by_cell[get_typed_identity(file)]
            is_conflict = bool(keys - {match.key} or (listed and not match.upload))
        if is_conflict:
            notes[file] = create_message(Code.CELL_NAMES_OTHER_STUDENT, typed=file.typed_text)
    return notes
