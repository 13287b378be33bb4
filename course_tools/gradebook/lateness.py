"""Whether an attempt was late. Only the LMS or the instructor can say so, never a file's time."""

from copy import replace
from datetime import UTC, datetime, timedelta, tzinfo

from course_lib.i18n import N_, _
from course_tools.config.course import Assignment
from course_tools.gradebook.adjustments import Adjustment, Keyword
from course_tools.messages import create_message
from course_tools.models import GradedSubmission

# How far an unknown zone can be from UTC, and a zone from its own offset on another day.
_MAX_AHEAD, _MAX_BEHIND, _MAX_CLOCK_CHANGE = (timedelta(hours=n) for n in (14, 12, 1))

UNREAD_TIME = N_(
    "{name} has a late penalty, but it is not known whether this file was late. Set due in "
    'course.toml, give Moodle\'s worksheet as --gradebook, or write "on time" or "late" in '
    "adjustments.csv."
)
CARRIED_OVER = N_(
    "{name} has a late penalty, but this version of the file came with a later assignment. Write "
    '"late" or "on time" in adjustments.csv.'
)
DRAFT = N_(
    '{name}: this file is a draft, which was never submitted. To accept it, write "on time" or '
    '"late" in adjustments.csv. Otherwise give the assignment 0 there.'
)
NO_TIME = N_(
    "{name}: no late penalty was applied, because nothing shows when these files were "
    'handed in. For one that was late, write "late" in adjustments.csv.'
)
FLAG_DISAGREES = N_(
    "{name}: the platform's late flag disagrees with the due date in course.toml, which was "
    "followed."
)


def apply_lateness(
    attempts: list[GradedSubmission],
    assignment: Assignment,
    timing: Adjustment | None,
    timezone: tzinfo | None,
) -> list[GradedSubmission]:
    """Set the late penalty of one student's attempts at one exercise, or put them on hold."""
    keyword = timing and timing.keyword
    if keyword is Keyword.ON_TIME:
        return attempts
    verdicts = [_is_late(attempt, assignment, timing, timezone) for attempt in attempts]
    if keyword is Keyword.LATE:
        # A file sent by email does not make an upload that was on time late too.
        verdicts = [is_late is not False or None not in verdicts for is_late in verdicts]
    updated = []
    for attempt, is_late in zip(attempts, verdicts, strict=True):
        upload, hold, note = attempt.match.upload, "", ""
        if upload and upload.is_draft and keyword is not Keyword.LATE:
            hold = DRAFT
        elif assignment.late_penalty and is_late is None:
            if upload and attempt.is_carried_over:
                hold = CARRIED_OVER
            elif upload and is_own_download(attempt, assignment):
                hold = UNREAD_TIME
            else:
                note = NO_TIME
        elif (
            assignment.late_penalty
            and upload
            and not (timing or attempt.is_carried_over)
            and upload.is_late not in (None, is_late)
        ):
            note = FLAG_DISAGREES
        if is_late or hold or note:
            holds, notes = (
                (create_message(t, name=assignment.name),) if t else () for t in (hold, note)
            )
            attempt = replace(
                attempt,
                is_late=bool(is_late),
                late_penalty=assignment.late_penalty if is_late else 0,
                holds=attempt.holds + holds,
                notes=attempt.notes + notes,
            )
        updated.append(attempt)
    return updated


def is_own_download(attempt: GradedSubmission, assignment: Assignment) -> bool:
    """Return whether `attempt` came in a download for `assignment`, and not for another."""
    return any(name in assignment.exercises for name in attempt.source_exercises)


def _is_late(
    attempt: GradedSubmission,
    assignment: Assignment,
    timing: Adjustment | None,
    timezone: tzinfo | None,
) -> bool | None:
    """Return None if nothing shows it."""
    if not (upload := attempt.match.upload):
        return None
    # An LMS's flag and extension are about the assignment under which the file was uploaded.
    is_own = is_own_download(attempt, assignment) and not attempt.is_carried_over
    extension = timing.until if timing else None
    deadline = extension or (upload.due_date if is_own else None) or assignment.due
    if upload.timestamp and deadline:
        is_late = _is_after(upload.timestamp, deadline, timezone, assignment.due)
        if is_late is None and assignment.late_penalty:
            problem = _(
                "{student} handed in at {time}, which is late in some time zones and on time in "
                'others. Put a line such as timezone = "Asia/Seoul" at the top of this file.'
            ).format(student=attempt.match.label, time=upload.timestamp.isoformat(" ", "seconds"))
            raise assignment.section.create_error(problem, *["due"] if assignment.due else [])
        return is_late
    if timing and extension and is_own and upload.is_late and assignment.late_penalty:
        problem = _(
            "The platform flags the file of {student} as late but gives no time, so it "
            "may or may not be within this extension. Look the time up there, and write "
            '"on time" or "late" in place of the date.'
        )
        raise timing.location.create_error(problem.format(student=attempt.match.label))
    return upload.is_late if is_own else None


def _is_after(
    time: datetime, deadline: datetime, timezone: tzinfo | None, due: datetime | None
) -> bool | None:
    """Return None if the answer depends on an unknown time zone."""
    time = time.replace(second=0, microsecond=0)  # Some platforms give no seconds.
    if timezone:
        time, deadline = (t if t.tzinfo else t.replace(tzinfo=timezone) for t in (time, deadline))
    if not time.tzinfo:  # The platform shows the instructor's own clock.
        return time > deadline.replace(tzinfo=None)
    if deadline.tzinfo:
        return time > deadline
    offset = due and due.tzinfo
    ahead, behind = (_MAX_CLOCK_CHANGE, _MAX_CLOCK_CHANGE) if offset else (_MAX_AHEAD, _MAX_BEHIND)
    delay = time - deadline.replace(tzinfo=offset or UTC)
    return None if -ahead < delay <= behind else delay > timedelta()
