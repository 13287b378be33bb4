"""What the name-and-ID cells add to the matches from LMS names and paths.

A cell can be copied with a classmate's notebook. So it never overrides a name from outside the
notebook, and where it alone would decide which of two scores counts, the match is ambiguous.
"""

from collections import Counter, defaultdict
from copy import replace
from dataclasses import dataclass
from enum import IntEnum

from course_tools.collection.matching.evidence import (
    AllMatches,
    assign_student,
    get_typed_identity,
    match_by_cell,
)
from course_tools.lms.base import InputFile, repeats_exercise
from course_tools.messages import Code, create_message
from course_tools.models import PathParts, Student, StudentMatch
from course_tools.roster import Roster
from course_tools.utils.grouping import group_by
from course_tools.utils.names import contains_name, get_name_words


class _Agreement(IntEnum):
    """How well a name from outside the notebook agrees with a cell that says Minsu Kim."""

    UNRELATED = 0  # student1
    NO_NAME = 1  # hw2
    ONE_WORD = 2  # kim_final, but also kim_jiwon
    NAME = 3  # kim, or Minsu Kim
    CERTAIN = 4  # His ID, or anything by which the roster knows him.


@dataclass(frozen=True)
class _Claim:
    """Notebooks that are one student's so far, and whose their cells say they are."""

    files: list[InputFile]
    match: StudentMatch
    agreement: _Agreement
    student: Student | None = None
    is_unique: bool = False  # The name from outside fits nobody else on the roster.


def apply_identity_cells(matches: AllMatches, roster: Roster, *, has_layout: bool) -> AllMatches:
    """Find students on the roster, and merge those who are one unless --layout separates them."""
    notebooks = [file for file in matches if file.exercise and not matches[file][0].group]
    claims_by_identity: dict[object, list[_Claim]] = defaultdict(list)
    for files in group_by(notebooks, lambda file: matches[file][0].key).values():
        for claim in _list_claims(files, matches[files[0]][0], roster):
            claims_by_identity[claim.student or _get_identity(claim.files[0])].append(claim)
    updated: AllMatches = {}
    for claims in claims_by_identity.values():
        claims.sort(key=lambda c: (not c.match.student, -c.agreement, len(c.match.name)))
        if has_layout or _share_export(claims):
            updated |= _merge_claims(_select_clear_winner(claims), matches)
        elif _are_one_student(claims):
            updated |= _merge_claims(claims, matches)
        elif claims[0].student or _are_competing(claims):
            files = [*claim.files for claim in claims if not claim.match.upload]
            updated |= {file: [replace(matches[file][0], is_ambiguous=True)] for file in files}
    return matches | _move_other_files(matches, updated) | updated


def _get_identity(file: InputFile) -> PathParts:
    return get_typed_identity(file), *sorted(get_name_words(file.typed_name))


def _list_claims(files: list[InputFile], match: StudentMatch, roster: Roster) -> list[_Claim]:
    if match.student:
        return [_Claim(files, match, _Agreement.CERTAIN, match.student, is_unique=True)]
    # An LMS's own sheet is better evidence, and so is a path that names two students.
    is_decided = match.upload and (match.upload.is_anonymous or match.platform in roster.platforms)
    if is_decided or (match.is_nameless and match.is_ambiguous):
        return []
    similar = roster.find_similar(match.name)
    claims = []
    for same in group_by((file for file in files if file.typed_text), _get_identity).values():
        agreement = _rate_agreement(same[0], match)
        if len(students := roster.find_by_cell(same[0].typed_name, same[0].typed_id)) != 1:
            if not match.upload and agreement > _Agreement.UNRELATED:
                claims.append(_Claim(same, match, agreement))
        elif students <= similar or not (similar or match.upload):
            is_unique = students == similar and agreement >= _Agreement.NAME
            claims.append(_Claim(same, match, agreement, next(iter(students)), is_unique))
    if len({claim.student for claim in claims}) != 1:
        return []
    first = claims[0]
    if first.student and not (first.is_unique or match.directory or match.upload):
        return claims  # Another kim.ipynb, with an empty cell, may be another Kim's.
    return [replace(first, files=[*dict.fromkeys([*first.files, *files])])]


def _rate_agreement(file: InputFile, match: StudentMatch) -> _Agreement:
    if match.is_nameless:
        return _Agreement.NO_NAME
    if file.matches_typed_id(match.name):
        return _Agreement.CERTAIN
    if contains_name(file.typed_name, match.name):
        return _Agreement.NAME
    shared_words = get_name_words(file.typed_name) & get_name_words(match.name)
    return _Agreement.ONE_WORD if shared_words else _Agreement.UNRELATED


def _share_export(claims: list[_Claim]) -> bool:
    """Return whether one LMS export gives two of `claims` different IDs."""
    exports = [claim.match.upload.export_name for claim in claims if claim.match.upload]
    return len(set(exports)) < len(exports)


def _are_competing(claims: list[_Claim]) -> bool:
    """Return whether merging `claims` would discard a notebook's score."""
    counts = Counter(name for claim in claims for name in {file.exercise for file in claim.files})
    ambiguous = (claim.files for claim in claims if claim.match.is_ambiguous)
    return max(counts.values()) > 1 or any(map(repeats_exercise, ambiguous))


def _are_one_student(claims: list[_Claim]) -> bool:
    agreements = {claim.agreement for claim in claims}
    if agreements == {_Agreement.CERTAIN}:
        return True
    too_weak = _Agreement.UNRELATED if claims[0].student else _Agreement.ONE_WORD
    has_one_key = len({claim.match.key for claim in claims}) == 1
    return not _are_competing(claims) and (has_one_key or too_weak not in agreements)


def _select_clear_winner(claims: list[_Claim]) -> list[_Claim]:
    first, *others = claims
    is_tied = any(claim.agreement == first.agreement for claim in others)
    return [first] if first.student and not is_tied else []


def _merge_claims(claims: list[_Claim], matches: AllMatches) -> AllMatches:
    if not claims:
        return {}
    first = claims[0]
    target = match_by_cell(first.files[0], Roster()) if first.match.is_nameless else first.match
    if first.student:
        target = assign_student(target, first.student)
    elif target is first.match and len(claims) == 1:
        return {}
    merged = {}
    for claim in (claim for claim in claims if not claim.match.student):
        is_unconfirmed = claim.match.is_nameless or (claim.student and not claim.is_unique)
        notes = (create_message(Code.MATCHED_BY_CELL),) if is_unconfirmed else ()
        for file in claim.files:
            merged[file] = [
                replace(_reassign_match(matches[file][0], target), is_ambiguous=False, notes=notes)
            ]
    return merged


def _reassign_match(match: StudentMatch, target: StudentMatch) -> StudentMatch:
    return replace(
        match, key=target.key, name=target.name, qualifier=target.qualifier, student=target.student
    )


def _move_other_files(matches: AllMatches, updated: AllMatches) -> AllMatches:
    """Give a student's other files the match that their notebooks now have."""
    targets = {matches[file][0].key: found[0] for file, found in updated.items()}
    return {
        file: [_reassign_match(found[0], target)]
        for file, found in matches.items()
        if not file.exercise and len(found) == 1 and (target := targets.get(found[0].key))
    }
