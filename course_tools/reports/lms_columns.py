"""Which column of an LMS sheet gets which exercises. It is decided before anything runs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from course_lib.i18n import LANGUAGES, _, using_language
from course_lib.material import get_unit_number
from course_tools.catalog.catalog import Catalog
from course_tools.config.course import Assignment
from course_tools.lms.base import Column, Sheet
from course_tools.models import Attempt, Gradebook
from course_tools.syllabus import TITLES
from course_tools.utils.errors import CourseError
from course_tools.utils.grouping import group_by
from course_tools.utils.names import normalize_name, split_words

# Too common in the names of columns and worksheets to mean the lesson of that title.
_COMMON_TITLES = {"group", "그룹"}


@dataclass(frozen=True)
class ColumnPlan:
    """A column, which gets the sum of `exercises`."""

    column: Column
    exercises: tuple[str, ...]


def plan_lms_columns(
    sheet: Sheet,
    gradebook: Gradebook,
    listed: Sequence[Assignment],
    catalog: Catalog,
    options: Sequence[str],
) -> list[ColumnPlan]:
    """Raise `CourseError` unless every choice is certain.

    `options` has each --column, and takes precedence over `listed`, those of course.toml.
    """
    planner = _Planner(sheet, gradebook, listed)
    if options:
        plans = [planner.plan_option(option, catalog, len(options) == 1) for option in options]
    elif sheet.is_single_assignment:
        plans = planner.plan_worksheet()
    else:
        plans = planner.plan_by_configuration() or planner.plan_by_titles()
    for plan in plans:
        sheet.get_max_score(plan.column)  # Raises if it cannot be read.
    return [
        ColumnPlan(column, tuple(sorted({*plan.exercises for plan in same})))
        for column, same in group_by(plans, lambda plan: plan.column).items()
    ]


class _Planner:
    def __init__(self, sheet: Sheet, gradebook: Gradebook, listed: Sequence[Assignment]) -> None:
        self._sheet, self._gradebook = sheet, gradebook
        self._listed = {assignment.name: assignment for assignment in listed}
        by_assignment = group_by(gradebook.assignment_names, gradebook.assignment_names.__getitem__)
        # The exercises of each collected assignment that this run is about.
        self._candidates = {
            n: tuple(by_assignment.get(n, ())) for n in gradebook.scope if n in gradebook.collected
        }
        self._attempts = group_by(
            (a for a in gradebook.attempts if a.exercise_name),
            lambda a: gradebook.assignment_names[a.exercise_name],
        )

    def plan_option(self, option: str, catalog: Catalog, is_only_option: bool) -> ColumnPlan:
        prefix, _separator, title = option.partition("=")
        exercises = tuple(catalog.find_name(text.strip()) for text in re.split(r"[,+]", prefix))
        if title and all(exercises):
            return ColumnPlan(_find_column(self._sheet, title), exercises)
        column = _find_column(self._sheet, option)
        if not is_only_option:
            problem = _(
                'With several --column options, give each its exercises: --column "{example}".'
            )
            raise CourseError(problem.format(example=f"01,02={option}"))
        students = self._list_students(list(self._candidates))
        return self._plan_sum(
            column, list(self._candidates), not students or bool(set.intersection(*students))
        )

    def plan_worksheet(self) -> list[ColumnPlan]:
        """A worksheet has one column, and is for the download that has its user IDs."""
        [column], names = self._sheet.columns, list(self._candidates)
        if not names:
            return []
        uploads = [
            a
            for name in names
            for a in self._attempts.get(name, ())
            if a.match.platform == self._sheet.platform
        ]
        if uploads:
            own = {
                *map(self._gradebook.assignment_names.get, a.source_exercises)
                for a in uploads
                if self._is_in_sheet(a)
            }
            if not (names := [name for name in names if name in own]):
                problem = _(
                    "Nothing was run. No id in {path} is in the download, so it seems to be "
                    "another assignment's worksheet. If it is the right one, add --column "
                    '"{column}".'
                )
                raise CourseError(problem.format(path=self._sheet.table.path, column=column.name))
        elif mentioned := _find_mentioned_exercises(self._sheet.table.path.stem):
            named = [name for name in names if mentioned.intersection(self._candidates[name])]
            if not named:
                raise self._create_choice_error(column, names)
            names = named
        have_same_students = len({*map(frozenset, self._list_students(names))}) == 1
        return [self._plan_sum(column, names, have_same_students)]

    def plan_by_configuration(self) -> list[ColumnPlan]:
        plans = []
        for assignment in filter(None, map(self._listed.get, self._candidates)):
            if not assignment.column:
                continue
            try:
                column = _find_column(self._sheet, assignment.column)
            except CourseError as error:
                raise assignment.section.create_error(str(error), "column") from None
            plans.append(ColumnPlan(column, assignment.exercises))
        return plans

    def plan_by_titles(self) -> list[ColumnPlan]:
        plans, unplanned, columns = [], [], self._sheet.columns
        for name in (*exercises for exercises in self._candidates.values()):
            by_filename = [column for column in columns if name in column.name]
            by_title = [
                column for column in columns if name in _find_mentioned_exercises(column.name)
            ]
            if len(by_filename) == 1:
                named = (each for each in TITLES if each in by_filename[0].name)
                plans.append(ColumnPlan(by_filename[0], (name, *named)))
            elif (
                len(by_title) == 1
                and _normalize_title(by_title[0].name) in _list_titles(name)
                and not self._count_scores(by_title[0])
            ):
                plans.append(ColumnPlan(by_title[0], (name,)))
            else:
                unplanned.append(name)
        if unplanned:
            raise self._create_column_error(plans, unplanned)
        return plans

    def _is_in_sheet(self, attempt: Attempt) -> bool:
        student, upload = self._gradebook.students.get(attempt.student_key), attempt.match.upload
        if not (student and student.lms and upload):
            return False
        return student.lms.user_id == upload.user_id and bool(self._sheet.find_row(student))

    def _list_students(self, names: list[str]) -> list[set[str]]:
        return [{attempt.student_key for attempt in self._attempts.get(name, ())} for name in names]

    def _plan_sum(self, column: Column, names: list[str], have_same_students: bool) -> ColumnPlan:
        """Add up several assignments only if they are unlisted exercises of one download."""
        downloads = {
            attempt.source_exercises for name in names for attempt in self._attempts.get(name, ())
        }
        is_one_download = any(set(names) <= set(exercises) for exercises in downloads)
        if len(names) > 1 and not (
            have_same_students and is_one_download and self._listed.keys().isdisjoint(names)
        ):
            raise self._create_choice_error(column, names)
        return ColumnPlan(column, (*(*self._candidates[name] for name in names),))

    def _count_scores(self, column: Column) -> int:
        cells = (
            self._sheet.table.get_cell(row, column.index)
            for row in self._sheet.row_indexes.values()
        )
        return sum(bool(re.search(r"\d", cell)) for cell in cells)

    def _create_choice_error(self, column: Column, names: list[str]) -> CourseError:
        problem = _('Nothing was run, because it is not certain which exercises "{column}" is for.')
        choices = []
        if len(names) > 1:
            exercises = [*self._candidates[name] for name in names]
            choices.append((exercises, _("their sum, with 0 for one that is missing")))
        for name, students in zip(names, self._list_students(names), strict=True):
            meaning = _("only {assignment} (students: {count})").format(
                assignment=name, count=len(students)
            )
            choices.append(([*self._candidates[name]], meaning))
        lines = [
            f"    {_format_option(exercises, column.name)}: {meaning}"
            for exercises, meaning in choices
        ]
        return CourseError("\n".join([problem.format(column=column.name), *lines]))

    def _create_column_error(self, plans: list[ColumnPlan], unplanned: list[str]) -> CourseError:
        problem = _("Nothing was run, because no column is certainly the one for {assignments}.")
        lines = [
            problem.format(assignments=", ".join(unplanned)),
            _("The sheet has these columns:"),
        ]
        for column in self._sheet.columns:
            count = self._count_scores(column)
            contents = _("scores so far: {count}").format(count=count) if count else _("empty")
            lines.append(f'    "{column.title}": {contents}')
        options = [_format_option(plan.exercises[:1], plan.column.name) for plan in plans]
        options += [_format_option([name], "NAME") for name in unplanned]
        if len(options) == 1:
            lines.append(_('Name the right one with --column "NAME".'))
        else:
            lines.append(_("For a column each, add: {options}").format(options=" ".join(options)))
            lines.append(_('For their sum in one column, add: --column "NAME"'))
        return CourseError("\n".join(lines))


def _format_option(exercises: Sequence[str], title: str) -> str:
    numbers = (get_unit_number(name) if name[0].isdecimal() else name for name in exercises)
    return f'--column "{",".join(numbers)}={title}"'


def _find_column(sheet: Sheet, name: str) -> Column:
    found = [column for column in sheet.columns if split_words(column.title) == split_words(name)]
    found = found or [
        column for column in sheet.columns if split_words(column.name) == split_words(name)
    ]
    if len(found) != 1:
        problem = (
            _('Several columns are called "{name}". Give --column one of these in full: {columns}')
            if found
            else _('The sheet has no column "{name}". Its columns are: {columns}')
        )
        titles = ", ".join(f'"{column.title}"' for column in found or sheet.columns)
        raise CourseError(problem.format(name=name, columns=titles))
    return found[0]


def _find_mentioned_exercises(text: str) -> set[str]:
    padded = f" {_normalize_title(text)} "
    return {
        name
        for name in TITLES
        if name in text or any(f" {t} " in padded for t in _list_titles(name))
    }


def _list_titles(exercise: str) -> set[str]:
    """Return the notebook's heading, "Exercises 02: Precision and recall", and each half of it."""
    titles = set()
    for language in LANGUAGES if exercise in TITLES else ():
        with using_language(language):
            title = _(TITLES[exercise])
            number = _("Exercises {number}: {title}").format(
                number=get_unit_number(exercise), title=""
            )
        titles |= set(map(_normalize_title, (title, number, number + title)))
    return titles - _COMMON_TITLES


def _normalize_title(text: str) -> str:
    return " ".join(normalize_name(w).removesuffix("s") for w in split_words(text) if w != "the")
