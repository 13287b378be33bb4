"""Following students from the roster of each stored run to the current roster."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from course_tools.lms.adapters import ADAPTERS
from course_tools.models import Attempt, LmsRecord, Run, Student, StudentMatch
from course_tools.roster import Roster, Successor, intersect_all, is_named
from course_tools.utils.grouping import group_by
from course_tools.utils.names import normalize_name


class RosterHistory:
    """`known` has the current roster, and the students with work who have left it."""

    def __init__(self, roster: Roster, runs: Sequence[Run]) -> None:
        self.known = roster
        self.reassigned_ids: set[str] = set()
        self._successors: dict[Student, Successor] = {}
        self._rosters: dict[str, Roster] = {}
        # Rows of sheets whose user IDs last for one assignment, and which so describe one upload.
        self._sheet_rows: dict[tuple[str, str], list[Student]] = defaultdict(list)
        cached: dict[tuple[object, ...], tuple[Roster, list[Successor]]] = {}
        for run in reversed(runs):
            contents = tuple((s.id, s.name, s.aliases, s.groups, s.lms) for s in run.students)
            if contents not in cached:
                previous = Roster(run.students)
                is_current = run.students == roster.students
                found = (
                    map(Successor, run.students)
                    if is_current
                    else self.known.find_successors(previous).values()
                )
                cached[contents] = previous, list(found)
            self._rosters[run.name], successors = cached[contents]
            self._add_run(run, successors)

    def _add_run(self, run: Run, successors: list[Successor]) -> None:
        with_work = {attempt.match.student for attempt in run.attempts}
        former = []
        for index, student in enumerate(run.students):
            if student in with_work and successors[index] == Successor(None):
                former.append(student)
                successors[index] = Successor(student)
            self._successors[student] = successor = successors[index]
            if student.aliases and any(
                s != successor.student for s in self.known.find_by_id(student.id)
            ):
                self.reassigned_ids.add(normalize_name(student.id))
            if student.lms and not ADAPTERS[student.lms.platform].has_stable_user_id:
                self._sheet_rows[student.lms.platform, student.lms.user_id].append(student)
        if former:
            self.known = Roster([*self.known.students, *former])

    def find_owners(self, attempt: Attempt) -> list[Successor]:
        """Return whose `attempt` is now: one result, or one for each member of a new group."""
        match, upload = attempt.match, attempt.match.upload
        is_stable = bool(upload and ADAPTERS[upload.platform].has_stable_user_id)
        if (
            upload
            and is_stable
            and not match.group
            and (holder := self.known.find_by_account(upload.platform, upload.user_id))
        ):
            return [Successor(holder)]
        if listed := match.student or next(iter(self._find_sheet_rows(match)), None):
            student, rivals = self._successors[listed]
            # The ID or login by which the file was matched may now be another student's.
            is_edited = student and (student.id, student.aliases) != (listed.id, listed.aliases)
            named = self._find_named(match) if is_edited else set()
            if student and named and student not in named:
                return [Successor(None, frozenset({student, *named}))]
            return [Successor(student, rivals)]
        previous = self._rosters[attempt.run_name]
        if not previous.find_members(match.name) and (
            members := self.known.find_members(match.name)
        ):
            return [Successor(member) for member in members]
        if previous.find_mentions(match.name):
            return [Successor(None)]  # Collection had a reason not to match it.
        if upload:
            return [Successor(self.known.find_uploader(match.name, upload, is_stable))]
        students = set() if match.qualifier else intersect_all(self.known.find_mentions(match.name))
        if len(students) != 1:
            students = self.known.find_by_cell(match.typed_name, match.typed_id)
        return [Successor(students.pop() if len(students) == 1 else None)]

    def add_sheet_evidence(self, attempts: list[Attempt]) -> list[Attempt]:
        """Apply extensions, and missing times, from the sheets of other runs."""
        updated: list[Attempt] = []
        by_user = group_by(attempts, lambda a: a.match.upload and a.match.upload.user_id)
        for own in by_user.values():
            uploads = [(a.exercise_name, a.match.upload) for a in own if a.match.upload]
            used_times = {upload.timestamp for _name, upload in uploads} - {None}
            untimed_counts = Counter(name for name, upload in uploads if not upload.timestamp)
            for attempt in own:
                match = attempt.match
                records: list[LmsRecord] = [s.lms for s in self._find_sheet_rows(match) if s.lms]
                if (upload := match.upload) and records:
                    # A row that has another file's time says nothing about this file.
                    unused = [record for record in records if record.timestamp not in used_times]
                    unused = [record for record in unused if record.timestamp] or unused
                    time_count = len({record.timestamp for record in unused})
                    if time_count == untimed_counts[attempt.exercise_name] == 1:
                        upload = upload if upload.timestamp else upload.merge_record(unused[0])
                    due_date = max(
                        filter(None, (record.due_date for record in records)), default=None
                    )
                    attempt = replace(
                        attempt, match=replace(match, upload=replace(upload, due_date=due_date))
                    )
                updated.append(attempt)
        return updated

    def _find_named(self, match: StudentMatch) -> set[Student]:
        """Return the current students whom the file's own name, ID or login fits."""
        if match.group or match.has_own_row:
            return set()
        full_name = match.upload.full_name if match.upload else ""
        texts = filter(None, (match.name, match.typed_name, match.typed_id, full_name))
        return {*found for text in texts for found in self.known.find_mentions(text)}

    def _find_sheet_rows(self, match: StudentMatch) -> list[Student]:
        """A group's ID can equal a participant's, so the name must agree too."""
        rows = (
            self._sheet_rows.get((match.platform, match.upload.user_id), ()) if match.upload else ()
        )
        name = match.student.name if match.student and match.group else match.name
        return [row for row in rows if not row.name or is_named(row, name)]
