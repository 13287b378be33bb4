"""Whose an unmatched file may be. Those students' scores wait until the instructor says."""

from difflib import get_close_matches
from typing import NamedTuple

from course_tools.gradebook.identity import Identification, get_account
from course_tools.models import Attempt, RejectedFile, Student
from course_tools.roster import Roster
from course_tools.utils.grouping import group_by
from course_tools.utils.names import (
    contains_name,
    get_name_variants,
    get_name_words,
    has_hangul,
    normalize_name,
)


class Candidates(NamedTuple):
    """Student keys. The file can be a further attempt only of a likely student."""

    likely: frozenset[str]
    possible: frozenset[str]  # These matter only if they have no file for that exercise.


def find_candidates(identification: Identification, roster: Roster) -> dict[Attempt, Candidates]:
    if not (roster.students and identification.unmatched):
        return {}
    variants = {
        variant for student in roster.students for variant in get_name_variants(student.name)
    }
    by_script = {
        is_hangul: frozenset(student.key for student in students)
        for is_hangul, students in group_by(roster.students, lambda s: has_hangul(s.name)).items()
    }
    everyone = frozenset(student.key for student in roster.students)
    # A student whose account on a platform is known has no other there.
    accounts = [(get_account(a.match), a.student_key) for a in identification.attempts]
    accounts += [((s.lms.platform, s.lms.user_id), s.key) for s in roster.students if s.lms]
    with_account = group_by(
        (pair for pair in accounts if pair[0]), lambda pair: pair[0] and pair[0][0]
    )

    def find_keys(attempt: Attempt, rivals: frozenset[Student]) -> Candidates:
        match, name = attempt.match, normalize_name(attempt.match.name)
        by_typed_id = roster.find(match.typed_id)
        similar = roster.find_similar(match.name) | by_typed_id
        likely = {*found for found in roster.find_mentions(match.name)} | by_typed_id
        likely |= {student for student in similar if contains_name(match.name, student.name)}
        likely |= {*roster.find(close) for close in get_close_matches(name, variants, cutoff=0.85)}
        similar |= {*roster.find(close) for close in get_close_matches(name, variants, cutoff=0.6)}
        likely_keys, possible_keys = ({s.key for s in each} for each in (likely, similar | likely))
        is_unread_work = isinstance(attempt, RejectedFile) and attempt.is_unread_work
        if attempt.exercise_name or match.upload or is_unread_work:
            other_script = by_script.get(not has_hangul(name), frozenset())
            possible_keys |= other_script if _has_full_name(attempt) else everyone
        if (account := get_account(match)) and account[1].isdecimal():
            excluded = {key for _account, key in with_account.get(account[0], ())}
            likely_keys, possible_keys = likely_keys - excluded, possible_keys - excluded
        rival_keys = {student.key for student in rivals}
        return Candidates(
            frozenset(likely_keys | rival_keys), frozenset(possible_keys | rival_keys)
        )

    return {
        attempt: find_keys(attempt, rivals) for attempt, rivals in identification.unmatched.items()
    }


def _has_full_name(attempt: Attempt) -> bool:
    """Return whether the name is evidently a person's, and so rules out dissimilar names."""
    match = attempt.match
    if (account := get_account(match)) and account[1].isdecimal():
        return True  # The LMS wrote the name, and not a login.
    is_korean_name = has_hangul(match.name) and len(match.name.replace(" ", "")) == 3
    is_capitalized = match.upload or all(word[0].isupper() for word in match.name.split())
    return is_korean_name or bool(
        is_capitalized and " " in match.name and len(get_name_words(match.name)) > 1
    )
