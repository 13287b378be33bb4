"""Merging runs: which attempts are current, and which exercises have been collected."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from course_tools.lms.adapters import ADAPTERS
from course_tools.messages import Code
from course_tools.models import Attempt, GradedSubmission, LmsUpload, RejectedFile, Run
from course_tools.roster import Roster
from course_tools.utils.grouping import group_by


def merge_runs(runs: Sequence[Run], positions: Mapping[str, int]) -> tuple[list[Attempt], set[str]]:
    """Return each attempt once, with its latest grades, and the names of the collected exercises.

    An exercise is collected if a download was for it. Files that were given one by one are pooled
    over all runs, so that their batching does not matter. `positions` orders the assignments.
    """
    every = [*run.attempts for run in runs]
    totals = _measure_work(every)
    loose_files = group_by((a for a in every if not a.file.is_batch), lambda a: a.file.source)
    pools = {source: _select_main(_measure_work(files)) for source, files in loose_files.items()}
    collected = {*names for names in pools.values()} & set(_select_main(totals))
    downloads = {
        (run.name, *key): _select_main(_measure_work(files))
        for run in runs
        for key, files in group_by(run.attempts, _get_download_key).items()
    }
    collected |= {*names for (*_source, is_batch), names in downloads.items() if is_batch}
    last_positions = {
        key: max((positions.get(name, 0) for name in names), default=0)
        for key, names in downloads.items()
    }
    downloaded_positions = set(last_positions.values()) - {0}

    def add_source(attempt: Attempt, run_name: str) -> Attempt:
        file, position = attempt.file, positions.get(attempt.exercise_name, 0)
        key = run_name, *_get_download_key(attempt)
        is_pooled = isinstance(attempt, RejectedFile) and not file.is_batch
        return replace(
            attempt,
            source_exercises=pools[file.source] if is_pooled else downloads[key],
            is_carried_over=position in downloaded_positions and position < last_positions[key],
            run_name=run_name,
        )

    current: dict[Attempt, None] = {}
    index: dict[tuple[str, ...], list[Attempt]] = defaultdict(list)
    for run in runs:
        new_attempts = [add_source(attempt, run.name) for attempt in run.attempts]
        # Look up first: attempts of one run never supersede each other.
        superseded = {
            new: [old for key in _list_keys(new, True) for old in index[key] if old in current]
            for new in new_attempts
        }
        for new, old_attempts in superseded.items():
            for old in dict.fromkeys(old_attempts):
                if _can_supersede(new, old):
                    current.pop(old, None)
                    new = _inherit_evidence(new, old)
            current[new] = None
            for key in _list_keys(new, False):
                index[key].append(new)
    return list(current), collected


def is_unread_resubmission(file: RejectedFile, attempt: GradedSubmission) -> bool:
    """Return whether an LMS shows that `file` came after `attempt`, for the same exercise."""
    new, old = file.match.upload, attempt.match.upload
    if not (new and old and new.platform == old.platform and file.is_unread_work):
        return False
    new_rank, old_rank = map(ADAPTERS[new.platform].get_upload_rank, (new, old))
    return attempt.exercise_name in file.source_exercises and new_rank > old_rank > ""


def _get_download_key(attempt: Attempt) -> tuple[str, str, bool]:
    """A loose upload is its own download, so that the files given with it change nothing."""
    file, upload = attempt.file, attempt.match.upload
    if file.is_batch or not upload:
        return file.source, "", file.is_batch
    return file.source, f"{attempt.match.label}/{upload.feedback_filename}", False


def _measure_work(attempts: Iterable[Attempt]) -> Counter[str]:
    """Sum, for each exercise, the fraction of its questions that each student answered."""
    work: Counter[str] = Counter()
    recognized = (attempt for attempt in attempts if attempt.exercise_name)
    for files in group_by(recognized, lambda attempt: attempt.match.label).values():
        own = [a for a in files if isinstance(a, RejectedFile) or not a.is_solution_copy] or files
        for name, versions in group_by(own, lambda attempt: attempt.exercise_name).items():
            graded = (each for each in versions if isinstance(each, GradedSubmission))
            fraction = max((each.attempted_fraction for each in graded), default=1)
            work[name] += max(1, round(1000 * fraction))  # Blank ones count if there is no other.
    return work


def _select_main(work: Counter[str]) -> tuple[str, ...]:
    """Drop an exercise with little work: a wrong notebook, or one that is not yet due."""
    return tuple(sorted(name for name, amount in work.items() if 2 * amount >= max(work.values())))


def _list_keys(attempt: Attempt, is_lookup: bool) -> Iterator[tuple[str, ...]]:
    """Equal content alone proves nothing: two students can submit the same notebook."""
    match, upload = attempt.match, attempt.match.upload
    for content in attempt.file.digests or ["+".join(attempt.source_exercises)]:
        yield content, attempt.file.display_path
        if attempt.file.is_batch and attempt.file.digests:  # The download may have been renamed.
            yield content, "*/" + attempt.file.display_path.split("/", 1)[-1]
        if upload and upload.user_id:
            yield content, upload.platform, upload.user_id
        else:  # Either may have changed: the file's name, or the student's row in the roster.
            student = match.student
            if not (student and match.qualifier):
                yield content, match.platform, match.name, match.qualifier
            if student:
                yield content, match.platform, student.name, student.id
        # An LMS renames files when anonymous grading ends.
        if attempt.file.digests and upload and upload.is_anonymous != is_lookup:
            yield content, upload.platform, "", "anonymous"


def _can_supersede(new: Attempt, old: Attempt) -> bool:
    """A stored score stays even if its revision can no longer be graded."""
    is_removed = isinstance(new, RejectedFile) and new.reason.code is Code.REMOVED_REVISION
    return not (is_removed and isinstance(old, GradedSubmission))


def _inherit_evidence(new: Attempt, old: Attempt) -> Attempt:
    """Keep the earliest time: submitting or grading the same work again does not make it late."""
    exercises = tuple(sorted({*new.source_exercises, *old.source_exercises}))
    match, old_upload, is_carried_over = new.match, old.match.upload, new.is_carried_over
    if (
        (upload := match.upload)
        and old_upload
        and (upload.platform, upload.user_id) == (old_upload.platform, old_upload.user_id)
    ):
        first, is_carried_over = min(
            (upload, new.is_carried_over), (old_upload, old.is_carried_over), key=_rank_evidence
        )
        upload = replace(
            upload, timestamp=first.timestamp, is_late=first.is_late, is_draft=first.is_draft
        )
        # A regrade may come without the sheet that identified the student.
        student = match.student or (None if old.match.group else old.match.student)
        match = replace(match, upload=upload, student=student)
    elif (
        (student := old.match.student)
        and not (upload or match.group or old.match.group)
        and Roster([student]).find_mentions(match.name)
    ):
        # The ID or login in the file's name may have passed to another student since.
        match = replace(match, student=student)
    return replace(new, match=match, source_exercises=exercises, is_carried_over=is_carried_over)


def _rank_evidence(evidence: tuple[LmsUpload, bool]) -> tuple[bool, bool, str, bool, bool]:
    upload, is_carried_over = evidence
    has_none = upload.timestamp is None and upload.is_late is None
    timestamp = str(upload.timestamp or "~")
    return has_none, upload.is_draft, timestamp, is_carried_over, bool(upload.is_late)
