"""The gradebook: a pure function of the runs, the roster, course.toml and the CSV files."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from copy import replace
from dataclasses import dataclass
from statistics import multimode

from course_lib.i18n import N_, get_language
from course_lib.questions import NOT_ATTEMPTED
from course_tools.config.course import Assignment
from course_tools.gradebook.adjustments import Adjustments, Keyword
from course_tools.gradebook.attempts import is_unread_resubmission, merge_runs
from course_tools.gradebook.history import RosterHistory
from course_tools.gradebook.identity import identify_students
from course_tools.gradebook.instructor_files import ADJUSTMENTS_FILENAME, AdjustmentRow, MatchRow
from course_tools.gradebook.lateness import apply_lateness, is_own_download
from course_tools.gradebook.plan import CoursePlan
from course_tools.gradebook.review import ReviewList
from course_tools.gradebook.scoring import score_attempts
from course_tools.gradebook.unmatched import find_candidates
from course_tools.messages import create_message
from course_tools.models import (
    AssignmentGrade,
    Attempt,
    ExerciseGrade,
    ExerciseRef,
    Grade,
    Gradebook,
    GradedSubmission,
    RejectedFile,
    Run,
    Status,
    Student,
    StudentMatch,
    SubmittedFile,
)
from course_tools.roster import Roster
from course_tools.utils.grouping import group_by

logger = logging.getLogger(__name__)
_MANUAL_ONLY = N_("No file was graded. Only the points in adjustments.csv count.")


@dataclass(frozen=True)
class GradebookInputs:
    plan: CoursePlan
    roster: Roster  # The enrolled students, and those who are only in the --gradebook sheet.
    enrolled_keys: set[str]
    adjustment_rows: Sequence[AdjustmentRow] = ()
    match_rows: Sequence[MatchRow] = ()
    collected: frozenset[str] = frozenset()  # Exercises that count as collected in any case.


def compute_gradebook(inputs: GradebookInputs, runs: Sequence[Run]) -> Gradebook:
    """Return every final grade. Raise `CourseError` if an instructor's file is invalid."""
    return _GradebookBuilder(inputs, runs).build()


class _GradebookBuilder:
    def __init__(self, inputs: GradebookInputs, runs: Sequence[Run]) -> None:
        self._plan = plan = inputs.plan
        attempts, collected = merge_runs(runs, plan.positions)
        collected |= inputs.collected
        history = RosterHistory(inputs.roster, runs)
        attempts = history.add_sheet_evidence(attempts)
        self._identification = found = identify_students(
            attempts, history, inputs.enrolled_keys, inputs.match_rows
        )
        self._adjustments = adjustments = Adjustments(inputs.adjustment_rows, plan, found.directory)
        self._review = ReviewList(plan, found, has_roster=bool(inputs.roster.students))

        names = {
            *(attempt.exercise_name, *attempt.source_exercises) for attempt in found.attempts
        } | inputs.collected
        names |= {
            name
            for _student, name in (
                *adjustments.by_exercise,
                *(() if plan.assignments else adjustments.scores),
            )
        }
        unlisted = [
            a for a in map(plan.get_assignment, sorted(names - {""})) if a not in plan.assignments
        ]
        self._assignments = [*plan.assignments, *unlisted]
        self._collected = [
            each.name
            for each in self._assignments
            if (
                not collected.isdisjoint(each.exercises)
                if each.collected is None
                else each.collected
            )
        ]

        submissions = [each for each in found.attempts if isinstance(each, GradedSubmission)]
        self._submissions = group_by(submissions, lambda s: (s.student_key, s.exercise.name))
        self._rejected = group_by(
            (a for a in found.attempts if isinstance(a, RejectedFile)), lambda a: a.student_key
        )
        # A missing exercise is out of the points that most of the class's notebooks have.
        self._by_exercise = group_by(submissions, lambda each: each.exercise.name)
        self._revisions = {
            name: max(multimode(each.exercise.revision for each in own), key=lambda n: n or 0)
            for name, own in self._by_exercise.items()
        }
        self._own_work_sources = {
            (a.student_key, a.run_name, a.file.source)
            for a in submissions
            if not a.is_solution_copy
        }
        self._candidates = find_candidates(found, inputs.roster)
        self._unmatched: dict[str, list[Attempt]] = defaultdict(list)
        for attempt, candidates in self._candidates.items():
            for key in candidates.possible:
                self._unmatched[key].append(attempt)
        self._scored: list[Attempt] = []

    def build(self) -> Gradebook:
        students = self._identification.students
        grades = [
            grade
            for student in students.values()
            for assignment in self._assignments
            if (grade := self._grade_assignment(student, assignment))
        ]
        attempts = [*self._scored, *self._review.review_rejected_files()]
        ranks = {key: rank for rank, key in enumerate(students)}
        attempts.sort(
            key=lambda a: (
                ranks.get(a.student_key, len(ranks)),
                isinstance(a, RejectedFile),
                a.exercise_name,
                a.file.display_path,
            )
        )
        assignment_names = {
            name: each.name for each in self._assignments for name in each.exercises
        }
        new = [attempt for attempt in self._identification.attempts if not attempt.run_name]
        scope = {assignment_names[name] for attempt in new for name in attempt.source_exercises}
        return Gradebook(
            students,
            attempts,
            grades,
            self._review.list_items(),
            assignment_names,
            counted=[each.name for each in self._plan.assignments] or self._collected,
            collected=self._collected,
            scope=[each.name for each in self._assignments if each.name in scope or not new],
            extra_scope={
                (a.student_key, assignment_names[a.exercise_name]) for a in new if a.exercise_name
            },
        )

    def _grade_assignment(self, student: Student, assignment: Assignment) -> AssignmentGrade | None:
        """Return None while `assignment` is not collected, unless the instructor has graded it."""
        key = student.key, assignment.name
        override, timing = self._adjustments.scores.get(key), self._adjustments.timings.get(key)
        manual_score = override.points if override else None
        is_excused = bool(override and override.keyword is Keyword.EXCUSED)
        is_overridden = is_excused or manual_score is not None
        is_collected = assignment.name in self._collected
        exercises, counted = [], []
        for name in assignment.exercises:
            attempts = self._score_exercise(student, assignment, name, is_overridden)
            best = next((attempt for attempt in attempts if attempt.is_counted), None)
            counted += [best] if best else []
            exercise = self._grade_exercise(name, best)
            if is_collected and not is_overridden:
                exercise = self._hold_for_other_files(student, assignment, exercise, attempts)
            exercises.append(exercise)
        self._review.review_assignment(student, assignment, is_collected, bool(counted))
        is_due = is_collected and not (student.is_test_student and not counted)
        if not (is_due or is_overridden):
            return None
        if is_excused:
            exercises = [ExerciseGrade(each.name, Status.EXCUSED) for each in exercises]
        elif manual_score is not None:
            fraction = manual_score / (sum(each.max_score for each in exercises) or 1)
            exercises = [
                replace(e, status=Status.GRADED, score=fraction * e.max_score) for e in exercises
            ]
        lines = [line for line in (override, timing) if line]
        question_lines = [
            *self._adjustments.by_exercise.get((student.key, n), ()) for n in assignment.exercises
        ]
        locations = sorted(
            (line.location for line in (*lines, *question_lines)),
            key=lambda x: (x.filename, x.line_number),
        )
        extensions = (each.match.upload.due_date for each in counted if each.match.upload)
        grade = AssignmentGrade(
            student.key,
            assignment.name,
            tuple(exercises),
            tuple(counted),
            manual_score,
            due_date=(timing and timing.until) or next(filter(None, extensions), assignment.due),
            comment="\n".join(line.comment for line in lines if line.comment),
            adjustment_lines=tuple(map(str, locations)),
        )
        logger.info("%s, %s: %s", student.name, assignment.name, exercises)
        return grade

    def _score_exercise(
        self, student: Student, assignment: Assignment, name: str, is_overridden: bool
    ) -> list[GradedSubmission]:
        attempts = self._submissions.get((student.key, name), [])
        is_collected = assignment.name in self._collected
        has_own = any(not attempt.is_solution_copy for attempt in attempts)

        def is_ignored(attempt: GradedSubmission) -> bool:
            """Return whether `attempt` only came along with other work."""
            if is_collected and is_own_download(attempt, assignment):
                return False
            if attempt.is_solution_copy:
                source = student.key, attempt.run_name, attempt.file.source
                return has_own or source in self._own_work_sources
            return not attempt.attempted_fraction

        ignored = [*filter(is_ignored, attempts)]
        self._scored += [replace(attempt, status=Status.NOT_COLLECTED) for attempt in ignored]
        attempts = [attempt for attempt in attempts if attempt not in ignored]
        lines = self._adjustments.by_exercise.get((student.key, name), ())
        if not attempts and any(line.points is not None for line in lines):
            attempts = [self._create_blank_attempt(student, name)]
        if not attempts:
            return []
        timing = self._adjustments.timings.get((student.key, assignment.name))
        timed = apply_lateness(attempts, assignment, timing, self._plan.config.timezone)
        scored, problems = score_attempts(timed, self._plan, self._adjustments)
        scored = [
            self._review.review_submission(*pair, is_overridden)
            for pair in zip(attempts, scored, strict=True)
        ]
        self._review.add_problems(student, () if is_overridden else problems)
        self._scored += scored
        return scored

    def _create_blank_attempt(self, student: Student, name: str) -> GradedSubmission:
        """Stand in for a file, so that points entered without one still count."""
        revision, catalog = self._revisions.get(name), self._plan.catalog
        questions = (
            catalog.get_question_set(name, revision).questions
            or catalog.get_question_set(name).questions
        )
        return GradedSubmission(
            match=StudentMatch((), student.name, student=student),
            file=SubmittedFile(ADJUSTMENTS_FILENAME),
            notes=(create_message(_MANUAL_ONLY),),
            student_key=student.key,
            exercise=ExerciseRef(name, revision, get_language()),
            grades=tuple(
                Grade(question.id, NOT_ATTEMPTED, 0, question.points) for question in questions
            ),
        )

    def _grade_exercise(self, name: str, best: GradedSubmission | None) -> ExerciseGrade:
        if best:
            return ExerciseGrade(name, best.status, 0 if best.holds else best.score, best.max_score)
        max_score = self._plan.get_max_score(name, self._revisions.get(name))
        if not self._plan.catalog.has_exercise(name):  # A removed set has only its stored grades.
            max_score = max((each.max_score for each in self._by_exercise.get(name, ())), default=0)
        return ExerciseGrade(name, Status.MISSING, 0, max_score)

    def _hold_for_other_files(
        self,
        student: Student,
        assignment: Assignment,
        grade: ExerciseGrade,
        attempts: list[GradedSubmission],
    ) -> ExerciseGrade:
        """Withhold `grade` if a rejected or an unmatched file could raise it."""
        own = [attempt for attempt in attempts if not attempt.is_solution_copy]
        if own and grade.status is Status.GRADED and grade.score >= grade.max_score:
            return grade
        # An early attempt does not show that the real file arrived, and a blank one is no answer.
        arrived = [attempt for attempt in attempts if is_own_download(attempt, assignment)]
        answered = [a for a in arrived if a in own and a.attempted_fraction]
        is_manual = any(not attempt.file.digests for attempt in attempts)

        def is_settled(file: RejectedFile) -> bool:
            if answered:
                return not all(is_unread_resubmission(file, attempt) for attempt in answered)
            return is_manual or bool(arrived and not file.may_hold_answers)

        def is_relevant(file: Attempt) -> bool:
            if isinstance(file, RejectedFile) and is_settled(file):
                return False
            if file.exercise_name:
                return file.exercise_name == grade.name
            # Only a download shows which assignment an unreadable file is for.
            sources = file.source_exercises if file.file.is_batch or file.match.upload else ()
            return not sources or not set(sources).isdisjoint(assignment.exercises)

        rejected = [*filter(is_relevant, self._rejected.get(student.key, []))]
        unmatched = [
            file
            for file in filter(is_relevant, self._unmatched.get(student.key, []))
            if not attempts or student.key in self._candidates[file].likely
        ]
        self._review.add_blocking_files(student, [*rejected, *unmatched])
        status = Status.NOT_GRADED if rejected else Status.WAITING if unmatched else grade.status
        return replace(grade, status=status)
