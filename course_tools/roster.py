"""The index of students. Every lookup of a student by a name, an ID or an account is here."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import replace
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from course_tools.models import LmsUpload, Student
from course_tools.utils.grouping import group_by
from course_tools.utils.names import (
    ATTEMPT_WORDS,
    contains_name,
    get_name_variants,
    get_name_words,
    has_hangul,
    is_short_number,
    normalize_name,
)

# Latin words stay together, or "Kim Min" would be found in "Kim Min-su".
_TOKEN = re.compile(r"\d+|[a-zà-ỿ]+(?:[ '.-][a-zà-ỿ]+)*|[^\W\d_a-zà-ỿ]+")
_ATTEMPT_WORD = re.compile(rf"\b(?:{'|'.join(sorted(ATTEMPT_WORDS))})\b")
_MAX_NAME_TOKENS = 5
Index = dict[str, set[Student]]


class Successor(NamedTuple):
    """Who a student of an earlier roster is now."""

    student: Student | None
    rivals: frozenset[Student] = frozenset()  # Without a student: those whom they may now be.


def intersect_all(candidates: Iterable[set[Student]]) -> set[Student]:
    sets = list(candidates)
    return set.intersection(*sets) if sets else set()


class Roster:
    """Students by name, ID, login or email address. A lookup returns everyone who fits."""

    def __init__(self, students: Iterable[Student] = ()) -> None:
        self.students = tuple(students)
        self._by_account = {(s.lms.platform, s.lms.user_id): s for s in self.students if s.lms}
        self.platforms = {platform for platform, _user_id in self._by_account}
        self._by_name: Index = defaultdict(set)
        self._by_alias: Index = defaultdict(set)
        for student in self.students:
            for variant in get_name_variants(student.name):
                self._by_name[variant].add(student)
            for alias in _normalize_aliases(student):
                self._by_alias[alias].add(student)

    @cached_property
    def _by_word(self) -> Index:
        index: Index = defaultdict(set)
        for student in self.students:
            for word in get_name_words(student.name):
                index[word].add(student)
        return index

    @cached_property
    def _by_id(self) -> dict[str, list[Student]]:
        # Without aliases, the ID is only Moodle's number for one assignment.
        return group_by((s for s in self.students if s.aliases), lambda s: normalize_name(s.id))

    @cached_property
    def _by_group(self) -> dict[str, list[Student]]:
        groups = defaultdict(list)
        for student in self.students:
            for group in dict.fromkeys(student.groups):
                groups[group].append(student)
        return groups

    def find(self, text: str) -> set[Student]:
        """Return the students whose name, ID, login or email address is all of `text`."""
        key = normalize_name(text)
        return {*self._by_name.get(key, ()), *self._by_alias.get(key, ())}

    def find_by_name(self, name: str) -> set[Student]:
        return set(self._by_name.get(normalize_name(name), ()))

    def find_by_id(self, student_id: str) -> set[Student]:
        return set(self._by_id.get(normalize_name(student_id), ()))

    def find_by_account(self, platform: str, user_id: str) -> Student | None:
        return self._by_account.get((platform, user_id))

    def find_by_cell(self, name: str, student_id: str) -> set[Student]:
        """Return those whom a name-and-ID cell fits; nobody if its two values disagree."""
        return intersect_all(filter(None, (self.find(student_id), self.find(name))))

    def find_mentions(self, text: str) -> list[set[Student]]:
        """Return the students who fit each name or ID in a longer `text`, such as a file name."""
        if students := self.find(text):
            return [students]
        tokens = _TOKEN.findall(_ATTEMPT_WORD.sub("_", text.casefold().replace("_", "/")))
        mentions, covered = [], 0
        for start in range(len(tokens)):
            for end in range(min(start + _MAX_NAME_TOKENS, len(tokens)), max(start, covered), -1):
                if self._is_distinctive(key := normalize_name("".join(tokens[start:end]))):
                    mentions.append(self.find(key))
                    covered = end
                    break
        return mentions

    def _is_distinctive(self, key: str) -> bool:
        """Among other words, a short number may be the homework's and a login "lee" anyone's."""
        is_long_alias = key in self._by_alias and key not in self._by_word and len(key) > 3
        return not is_short_number(key) and (key in self._by_name or is_long_alias)

    def find_similar(self, text: str) -> set[Student]:
        """Return those whom `text` names or, if nobody, whose name has one of its words."""
        by_word = [self._by_word.get(word, set()) for word in get_name_words(text)]
        return {*students for students in self.find_mentions(text) or by_word}

    def find_members(self, group: str) -> list[Student]:
        """Return the members of `group`, which Moodle may have HTML-escaped in a file name."""
        key = normalize_name(group)
        names = [
            name
            for name in self._by_group
            if key and key in (normalize_name(name), normalize_name(html.escape(name, False)))
        ]
        # "Lab 3/4" and "Lab 34" are two groups, and "Team A" and "team a" one.
        spellings = {tuple(re.findall(r"\w+", name.casefold())) for name in names}
        members = [*self._by_group[name] for name in names if len(spellings) == 1]
        return list(dict.fromkeys(members))

    def find_uploader(self, name: str, upload: LmsUpload, has_stable_id: bool) -> Student | None:
        """Return who uploaded a file under `name`. `has_stable_id`: the ID lasts all term."""
        holder = self.find_by_account(upload.platform, upload.user_id)
        if holder and (has_stable_id or not holder.name or is_named(holder, name)):
            return holder
        if has_stable_id and upload.platform in self.platforms:
            return None  # The sheet lacks this ID, so a student of that name is someone else.
        students = intersect_all([*self.find_mentions(text) for text in (name, upload.full_name)])
        if len(students) > 1:
            students &= self.find(upload.user_id)
        return students.pop() if len(students) == 1 else None

    def join(self, sheet_students: Iterable[Student]) -> Roster:
        """Give each student their row in an LMS sheet, and add those who are only there."""
        sheet = Roster(sheet_students)
        rows = {}
        for student in self.students:
            by_alias = {*sheet.find(alias) for alias in _normalize_aliases(student)}
            by_name = sheet.find(student.name)
            # A roster numbered 1, 2, 3 must not be matched to the LMS's own IDs.
            by_id = {row for row in by_alias if row.lms and row.lms.user_id != student.id}
            if len(found := (by_alias & by_name) or by_id or by_name) == 1:
                rows[student] = found.pop()
        claim_counts = Counter(rows.values())
        joined = [
            _merge_row(student, rows[student])
            if student in rows and claim_counts[rows[student]] == 1
            else replace(student, lms=None)
            for student in self.students
        ]
        return Roster([*joined, *(row for row in sheet.students if not claim_counts[row])])

    def find_successors(self, previous: Roster) -> dict[Student, Successor]:
        """Follow each student of `previous` through the edits that led to this roster."""
        is_renumbered = any(
            self.find_by_name(old.name) or previous.find_by_name(holder.name)
            for old in previous.students
            for holder in self.find_by_id(old.id) - self.find_by_name(old.name)
            if old.aliases
        )
        return {
            old: self._find_successor(old, previous, is_renumbered) for old in previous.students
        }

    def _find_successor(self, old: Student, previous: Roster, is_renumbered: bool) -> Successor:
        by_id = self.find_by_id(old.id) if old.aliases else set()
        by_name, old_namesakes = self.find_by_name(old.name), previous.find_by_name(old.name)
        logins = _normalize_logins(old)
        by_login = {
            student
            for login in logins
            for student in self._by_alias.get(login, ())
            if login in _normalize_logins(student) and len(previous.find(login)) == 1
        }
        same_row = self.find_by_account(old.lms.platform, old.lms.user_id) if old.lms else None
        if same_row and (not old.name or same_row in by_name) and not old.aliases:
            return Successor(same_row)
        if len(certain := by_name & by_login) == 1:
            return Successor(certain.pop())
        old_ids, new_ids = (
            {normalize_name(s.id) for s in each} for each in (old_namesakes, by_name)
        )
        if len(certain := by_name & by_id) == 1 and (not is_renumbered or old_ids == new_ids):
            return Successor(certain.pop())
        if not is_renumbered:  # A namesake who has kept their own ID is someone else.
            by_name = {s for s in by_name if not previous.find_by_id(s.id) & old_namesakes}
        if len(by_name) == len(old_namesakes) == 1:
            return Successor(by_name.pop())
        if by_name:
            return Successor(None, frozenset(by_name))
        # The name has gone, so the student was renamed or has left.
        renamed = {s for s in by_login or by_id if not previous.find_by_name(s.name)}
        if len(renamed) == 1 and (by_login or _is_respelling(old, *renamed)):
            return Successor(renamed.pop())
        newcomers = {
            student
            for student in self.find_similar(old.name)
            if not previous.find_by_name(student.name)
            and (is_renumbered or compute_name_similarity(old.name, student.name) >= 0.65)
        }
        return Successor(None, frozenset(renamed | newcomers))


def is_named(student: Student, text: str) -> bool:
    return any(contains_name(text, spelling) for spelling in (student.name, *student.aliases))


def compute_name_similarity(first: str, second: str) -> float:
    """Return a ratio from 0 to 1, for the best order of family name and given name."""
    key = normalize_name(first)
    ratios = (SequenceMatcher(None, key, variant).ratio() for variant in get_name_variants(second))
    return max(ratios, default=0)


def _is_respelling(old: Student, new: Student) -> bool:
    """Return whether two names under one ID are one person's. A row number proves little."""
    similarity = compute_name_similarity(old.name, new.name)
    if len(re.findall(r"\d", old.id)) < 5:
        return similarity >= 0.85
    shares_word = get_name_words(old.name) & get_name_words(new.name)
    return bool(shares_word) or similarity >= 0.6 or has_hangul(old.name) != has_hangul(new.name)


def _merge_row(student: Student, row: Student) -> Student:
    aliases, groups = (*student.aliases, *row.aliases, row.name), (*student.groups, *row.groups)
    return replace(student, aliases=aliases, groups=groups, lms=row.lms)


def _normalize_aliases(student: Student) -> set[str]:
    logins = [alias.partition("@")[0] for alias in student.aliases]
    return set(map(normalize_name, (*student.aliases, *logins))) - {""}


def _normalize_logins(student: Student) -> set[str]:
    """Return the aliases that are neither the ID, nor a name, nor a possible row number."""
    others = {normalize_name(student.id), *get_name_variants(student.name)}
    return {key for key in _normalize_aliases(student) - others if not is_short_number(key)}
