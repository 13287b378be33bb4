"""From automatic grades to final ones, for one student's attempts at one exercise."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from copy import replace

from course_lib.i18n import N_
from course_lib.questions import NOT_ATTEMPTED, NOT_YET, RIGHT, WRITTEN, Written
from course_tools.gradebook.adjustments import Adjustment, Adjustments
from course_tools.gradebook.plan import CoursePlan
from course_tools.messages import Message, create_message
from course_tools.models import Grade, GradedSubmission, Status
from course_tools.utils.table_writer import format_points

OUTDATED_KEY = N_(
    "The key or the points of {name} have changed since this was graded. Grade {download} again."
)
AMBIGUOUS_LINE = N_(
    "{file}, line {line}: the student's attempts differ in Q{id}. Say which one this line is for, "
    'in a column called "attempt": {choices}'
)
UNKNOWN_ATTEMPT = N_(
    '{file}, line {line}: the student has no attempt "{attempt}". They have: {choices}'
)
UNUSED_LINE = N_("{file}, line {line} does nothing: none of the student's files has Q{id}.")
CONFLICT = N_("The graders disagree on Q{id}: {scores}. Change one of the files.")
ENVIRONMENT_FAILURE = N_(
    "Q{id} needs something that the grader lacks, such as a package or a file. Supply it and grade "
    "again, or enter the points in adjustments.csv."
)
SOLUTION_COPY = N_("This is an unchanged copy of the course's solutions.")

# By question ID, then by answer fingerprint. None: it is not known which line applies.
_LinesByAnswer = dict[tuple[str, str], list[Adjustment | None]]


def score_attempts(
    attempts: list[GradedSubmission], plan: CoursePlan, adjustments: Adjustments
) -> tuple[list[GradedSubmission], list[Message]]:
    """Apply points and adjustments, and select the best attempt. Also return unusable lines."""
    name, student_key = attempts[0].exercise.name, attempts[0].student_key
    eligible = [attempt for attempt in attempts if not attempt.is_solution_copy] or attempts
    lines, problems = _target_lines(eligible, adjustments.by_exercise.get((student_key, name), []))
    points, questions = plan.get_assignment(name).points, plan.get_questions(name)
    scored = []
    for attempt in attempts:
        grades, notes = [], list(attempt.notes)
        for grade in attempt.grades:
            own_lines = lines.get((grade.question_id, grade.answer_fingerprint), [])
            if adjustments.by_answer:
                own_lines = [
                    *own_lines,
                    *adjustments.by_answer.get((name, grade.question_id, grade.answer_code), ()),
                ]
            is_written = grade.status != RIGHT and isinstance(
                questions.get(grade.question_id), Written
            )
            grade = _apply_lines(_apply_points(grade, points), own_lines, is_written)
            grades.append(grade)
            notes = _update_notes(notes, grade)
        if attempt.is_solution_copy:
            notes.append(create_message(SOLUTION_COPY))
        holds = attempt.holds + _find_outdated_key(attempt, plan)
        scored.append(replace(attempt, grades=tuple(grades), notes=tuple(notes), holds=holds))
    candidates = [new for old, new in zip(attempts, scored, strict=True) if old in eligible]
    best = max(candidates, key=_rank_attempt) if len(candidates) > 1 else candidates[0]
    status = Status.WAITING if best.holds or best.pending_points else Status.GRADED
    statuses = (status if attempt is best else Status.DUPLICATE for attempt in scored)
    return [
        a if a.status is s else replace(a, status=s) for a, s in zip(scored, statuses, strict=True)
    ], problems


def _target_lines(
    attempts: list[GradedSubmission], lines: list[Adjustment]
) -> tuple[_LinesByAnswer, list[Message]]:
    """Tie each line to the answer that it was given to."""
    targets: _LinesByAnswer = defaultdict(list)
    problems = []
    for line in lines:
        answers = [(a, g) for a in attempts for g in a.grades if g.question_id == line.question_id]
        if line.attempt:
            selected = [
                grade for attempt, grade in answers if _is_named(line.attempt, attempt, grade)
            ]
        else:  # A written answer's score is never for an attempt that left it blank.
            has_text = any(grade.status == WRITTEN for _attempt, grade in answers)
            selected = [
                grade
                for _attempt, grade in answers
                if not (has_text and grade.status == NOT_ATTEMPTED)
            ]
        fingerprints = {grade.answer_fingerprint for grade in selected}
        is_unclear = line.points is not None and len(fingerprints) != 1
        if is_unclear:
            fingerprints = {grade.answer_fingerprint for _attempt, grade in answers}
        for fingerprint in fingerprints:
            targets[line.question_id, fingerprint].append(None if is_unclear else line)
        if is_unclear or not answers:
            choices = "; ".join(
                f"{a.file.attempt_code} ({a.file.display_path})" for a, _grade in answers
            )
            problems.append(
                create_message(
                    AMBIGUOUS_LINE if selected else UNKNOWN_ATTEMPT if answers else UNUSED_LINE,
                    file=line.location.filename,
                    line=line.location.line_number,
                    id=line.question_id,
                    attempt=line.attempt,
                    choices=choices,
                )
            )
    return targets, problems


def _is_named(text: str, attempt: GradedSubmission, grade: Grade) -> bool:
    codes = attempt.file.attempt_code, grade.answer_code
    return text in codes or f"/{attempt.file.display_path}".endswith(f"/{text}")


def _apply_points(grade: Grade, points: Mapping[str, float]) -> Grade:
    if (max_score := points.get(grade.question_id, grade.max_score)) == grade.max_score:
        return grade
    fraction = grade.auto_score / grade.max_score if grade.max_score else grade.status == RIGHT
    return replace(
        grade, auto_score=fraction * max_score, max_score=max_score, is_dropped=not max_score
    )


def _apply_lines(grade: Grade, lines: list[Adjustment | None], is_written: bool) -> Grade:
    # A written answer that an error, such as a stray quote, hid from the grader is unread too.
    is_unread = (is_written and grade.status != NOT_ATTEMPTED) or grade.is_environment_failure
    if not lines:
        return replace(grade, needs_manual_grade=True) if is_unread and grade.max_score else grade
    known = [line for line in lines if line]
    scores = {(line.location.filename, line.points) for line in known if line.points is not None}
    distinct_scores = {points for _filename, points in scores}
    grade = replace(
        grade, comment="\n".join(dict.fromkeys(line.comment for line in known if line.comment))
    )
    if len(distinct_scores) > 1:
        return replace(
            grade, needs_manual_grade=True, comment="", conflicting_scores=tuple(sorted(scores))
        )
    if None in lines or not scores:
        return replace(
            grade, needs_manual_grade=bool(grade.max_score) and (is_unread or None in lines)
        )
    [manual_score] = distinct_scores
    if (
        grade.status in (NOT_YET, NOT_ATTEMPTED)
        and 0 < grade.max_score == manual_score
        and not is_written
    ):
        return replace(grade, manual_score=manual_score, status=RIGHT, mistake="", feedback="")
    return replace(grade, manual_score=manual_score)


def _update_notes(notes: list[Message], grade: Grade) -> list[Message]:
    """Drop the notes that a manual score has settled, and explain a grade that waits."""
    if grade.manual_score is not None or grade.is_dropped:
        return [note for note in notes if note.question_id != grade.question_id]
    if grade.conflicting_scores:
        scores = ", ".join(
            f"{format_points(score)} ({name})" for name, score in grade.conflicting_scores
        )
        return [*notes, create_message(CONFLICT, id=grade.question_id, scores=scores)]
    if grade.is_environment_failure and grade.needs_manual_grade:
        return [*notes, create_message(ENVIRONMENT_FAILURE, id=grade.question_id)]
    return notes


def _find_outdated_key(attempt: GradedSubmission, plan: CoursePlan) -> tuple[Message, ...]:
    exercise, catalog = attempt.exercise, plan.catalog
    if (
        not attempt.run_name
        or not catalog.has_exercise(exercise.name)
        or not catalog.get_question_set(exercise.name, exercise.revision).questions
        or plan.get_assignment(exercise.name).keep_scores
        or exercise.key_fingerprint == catalog.get_fingerprint(exercise.name, exercise.revision)
    ):
        return ()
    download = f"{attempt.file.display_path.partition('/')[0]} (marks/{attempt.run_name})"
    return (create_message(OUTDATED_KEY, name=exercise.name, download=download),)


def _rank_attempt(attempt: GradedSubmission) -> tuple[float, bool, bool, str, str]:
    """Rank by the highest score that is still possible, so that a better one is never missed.

    On a tie, a final score wins, then an attempt that was on time, then the LMS's latest, then
    the last by name, which for Canvas is the latest upload. File times play no part.
    """
    is_outdated = any(hold.code == OUTDATED_KEY for hold in attempt.holds)
    open_points = math.inf if is_outdated else attempt.pending_points * (1 - attempt.late_penalty)
    best_case = round(attempt.score + open_points, 6)
    timestamp = attempt.match.upload and attempt.match.upload.timestamp
    padded_path = re.sub(r"\d+", lambda number: number[0].zfill(20), attempt.file.display_path)
    is_final = not (attempt.holds or attempt.pending_points)
    return best_case, is_final, not attempt.is_late, str(timestamp or ""), padded_path
