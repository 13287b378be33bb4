"""The names of what `course grade` writes into its output directory."""

from pathlib import Path

GRADES = "grades.csv"
QUESTIONS = "questions.csv"
REPORT = "report.html"
FEEDBACK = "feedback"
LESSONS = "report_lessons"
FILLED_SHEET = "gradebook_filled.csv"
UNMATCHED = "gradebook_unmatched.csv"
UPLOADS = "feedback_to_upload"
WRITTEN_ANSWERS = "written_answers"
TERM = "term.csv"
TERM_DETAILS = "term_details.csv"
ALL_NAMES = (
    *(GRADES, QUESTIONS, REPORT, FEEDBACK, LESSONS, FILLED_SHEET, UNMATCHED, UPLOADS),
    *(WRITTEN_ANSWERS, TERM, TERM_DETAILS),
)
EARLIER = "earlier"
MARKER = ".course-grade"
FALLBACK_PREFIX = "new_results_"


def is_earlier_output(path: Path) -> bool:
    """Return whether an earlier run wrote `path`, which is then not a submission."""
    has_output_name = path.name in (*ALL_NAMES, EARLIER) or path.name.startswith(FALLBACK_PREFIX)
    return has_output_name and (path.parent / MARKER).exists()
