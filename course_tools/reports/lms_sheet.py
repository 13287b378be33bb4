"""Filling in a copy of the instructor's Canvas or Moodle sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from course_lib.i18n import N_, _
from course_tools.lms.base import Column, Sheet
from course_tools.messages import create_message
from course_tools.models import ExerciseGrade, Gradebook, ReviewItem, Status
from course_tools.output_files import FILLED_SHEET, UNMATCHED
from course_tools.reports.lms_columns import ColumnPlan
from course_tools.utils.grouping import group_by
from course_tools.utils.table_reader import parse_number
from course_tools.utils.table_writer import encode_table, format_points

_MAX_NAMES_PRINTED = 10
_NOT_IN_SHEET = N_("Handed in, but not matched to one row of the sheet")
_NO_GRADE = N_("In the sheet, but with no graded submission")
_INCOMPLETE = N_("Entered with 0 for an exercise that has no graded submission")
_NOT_POINTS = N_("Left as it was, because the cell holds something other than points")
_KEPT = N_("Left as it was, because the cell holds another score; --replace-marks replaces it")
_REPLACED = N_("A different grade in the sheet was replaced")
_WAITING = N_("Left as it was, because the score is not final")
_EXCUSED = N_("Left as it was, because the student is excused")
_LOCKED = N_("Left as it was, because the grade is locked")
_NOT_ENTERED = N_("{assignment} was not entered in the sheet. To enter it, name it in --column.")


@dataclass(frozen=True)
class SheetRequest:
    sheet: Sheet
    plans: Sequence[ColumnPlan]
    gradebook: Gradebook  # In which every exercise of `plans` is collected.
    replaces_scores: bool = False


class _UnmatchedEntry(NamedTuple):
    student_key: str
    student: str
    exercises: str
    reason: str  # A message ID.
    in_sheet: str = ""
    computed: str = ""


class FilledSheet:
    def __init__(self, request: SheetRequest) -> None:
        self._request, self._sheet, self._gradebook = request, request.sheet, request.gradebook
        width = len(self._sheet.table.header)
        self._rows = [row + [""] * (width - len(row)) for row in self._sheet.table.rows]
        self._decimal_separator = self._sheet.decimal_separator
        self._entries: list[_UnmatchedEntry] = []
        self._penalized_count = 0  # Of the scores that were entered.
        self._column_summaries = [self._fill_column(plan) for plan in request.plans]
        self._not_entered = [
            create_message(_NOT_ENTERED, assignment=name) for name in self._list_unplanned()
        ]

    def encode_files(self) -> Iterator[tuple[str, bytes]]:
        columns = [plan.column for plan in self._request.plans]
        yield FILLED_SHEET, self._sheet.encode_upload(self._rows, columns)
        header = "student", "assignment", "note", "in_sheet", "computed"
        rows = (
            (e.student, e.exercises, _(e.reason), e.in_sheet, e.computed) for e in self._entries
        )
        yield UNMATCHED, encode_table(header, rows)

    def list_review_items(self) -> list[ReviewItem]:
        notes = [ReviewItem((message,), needs_decision=False) for message in self._not_entered]
        return notes + [
            ReviewItem(
                (create_message(entry.reason),),
                entry.student_key,
                needs_decision=entry.reason in (_NOT_IN_SHEET, _KEPT),
            )
            for entry in self._entries
            if entry.reason != _WAITING  # The report already says why.
        ]

    def summarize(self) -> Iterator[str]:
        yield from self._column_summaries
        yield from (message.translate() for message in self._not_entered)
        for reason, entries in group_by(self._entries, lambda entry: entry.reason).items():
            names = list(dict.fromkeys(entry.student for entry in entries))
            more = f"; … ({UNMATCHED})" if len(names) > _MAX_NAMES_PRINTED else ""
            yield f"{_(reason)} ({len(names)}): {'; '.join(names[:_MAX_NAMES_PRINTED])}{more}"

    def describe_upload(self, output_directory: Path) -> Iterator[str]:
        """Yield the steps of uploading the sheet, in order."""
        if self._penalized_count:
            yield _(
                "Scores that already include a late penalty: {count}. Turn off the platform's own "
                "late rule for this assignment, or it deducts a second time."
            ).format(count=self._penalized_count)
        yield self._sheet.describe_upload(output_directory / FILLED_SHEET)

    def _list_unplanned(self) -> list[str]:
        """Return the graded exercises of this run that no column gets."""
        gradebook = self._gradebook
        names = {
            attempt.exercise_name
            for attempt in gradebook.attempts
            if attempt.status in (Status.GRADED, Status.WAITING)
            and (
                not attempt.run_name
                or gradebook.assignment_names[attempt.exercise_name] in gradebook.scope
            )
        }
        return sorted(names - {*plan.exercises for plan in self._request.plans})

    def _fill_column(self, plan: ColumnPlan) -> str:
        title, entered_count, max_score = " + ".join(plan.exercises), 0, 0.0
        grades = group_by(self._gradebook.grades, lambda grade: grade.student_key)
        for key, student in self._gradebook.students.items():
            exercises = [
                e
                for grade in grades.get(key, ())
                for e in grade.exercises
                if e.name in plan.exercises
            ]
            max_score = max(max_score, sum(each.max_score for each in exercises))
            row = self._sheet.find_row(student)
            entry = _UnmatchedEntry(key, student.name, title, "")
            if all(each.status == Status.MISSING for each in exercises):
                if row and exercises:
                    self._entries.append(entry._replace(reason=_NO_GRADE))
            elif not row:
                self._entries.append(entry._replace(reason=_NOT_IN_SHEET))
            elif self._enter_score(entry, row, plan.column, exercises):
                entered_count += 1
                self._penalized_count += any(
                    each.penalty and each.exercise.name in plan.exercises
                    for grade in grades[key]
                    for each in grade.submissions
                    if not grade.is_overridden
                )
        return _('{assignment}: {count} entered under "{column}", out of {points}.').format(
            assignment=title,
            count=entered_count,
            column=plan.column.title,
            points=format_points(self._sheet.get_max_score(plan.column) or max_score),
        )

    def _enter_score(
        self, entry: _UnmatchedEntry, row: int, column: Column, exercises: list[ExerciseGrade]
    ) -> bool:
        """Enter one student's score unless something prevents it. Return whether it was entered."""
        statuses = {each.status for each in exercises}
        existing = self._sheet.table.get_cell(row, column.index).rstrip("-")
        if statuses & {Status.WAITING, Status.NOT_GRADED}:
            value, reason = str(Status.WAITING), _WAITING
        elif statuses == {Status.EXCUSED}:
            value = self._sheet.excused_value
            reason = self._find_conflict(row, existing, value) if value else _EXCUSED
        else:
            score, max_score = sum(e.score for e in exercises), sum(e.max_score for e in exercises)
            scale = self._sheet.get_max_score(column)
            value = format_points(score * scale / max_score if scale and max_score else score)
            reason = self._find_conflict(row, existing, value)
        if is_entered := reason in ("", _REPLACED):
            self._rows[row][column.index] = value.replace(".", self._decimal_separator)
        reasons = filter(
            None, [_INCOMPLETE if is_entered and Status.MISSING in statuses else "", reason]
        )
        self._entries += [
            entry._replace(reason=r, in_sheet=existing, computed=value) for r in reasons
        ]
        return is_entered

    def _find_conflict(self, row: int, existing: str, value: str) -> str:
        number = parse_number(existing)
        if existing == value or (number is not None and number == parse_number(value)):
            return ""
        if self._sheet.is_locked(row):
            return _LOCKED
        if not existing:
            return ""
        if number is None:
            return _NOT_POINTS  # Such as Canvas's EX for excused, or N/A for not assigned.
        return _REPLACED if self._request.replaces_scores else _KEPT
