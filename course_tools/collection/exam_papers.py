"""Checking that an exam paper belongs to the student who submitted it."""

from copy import replace

from course_lib.i18n import _
from course_tools.catalog.exam import Exam, Paper
from course_tools.catalog.paper_matching import PaperMatch, match_papers
from course_tools.messages import Code, create_message
from course_tools.models import RejectedFile, Student, StudentMatch, Submission
from course_tools.roster import Roster, intersect_all
from course_tools.utils.grouping import group_by
from course_tools.utils.names import normalize_name
from course_tools.utils.notebooks import read_notebook
from course_tools.utils.table_reader import Table, read_table

SWAPS_FILENAME = "swaps.csv"


class PaperVerifier:
    """Knows who was given each paper of one exam. A holder's key is the code of their paper."""

    def __init__(self, exam: Exam, roster: Roster) -> None:
        self._exam, self._holders = exam, exam.create_roster()
        successors = roster.find_successors(self._holders)
        self._holders_by_student = group_by(successors, lambda holder: successors[holder].student)
        self._swaps: set[tuple[Student, str]] = set()
        if (path := exam.directory / SWAPS_FILENAME).exists():
            expected_format = _('It needs a header with the columns "student" and "paper".')
            self._swaps = read_table(path, self._parse_swaps, expected_format)

    def verify(self, submission: Submission) -> Submission | RejectedFile:
        """Set the paper's code on `submission`, or reject it. Only notes name other students."""
        assert submission.file.local_path
        candidates, others = match_papers(read_notebook(submission.file.local_path), [self._exam])
        own = [each.paper for each in candidates if self._may_sit(submission.match, each.paper)]
        if len({paper.parameters_digest for paper in own}) != 1:
            path = str(self._exam.directory / SWAPS_FILENAME)
            note = create_message(Code.PAPER_OWNER, papers=_describe_papers(candidates), path=path)
            return submission.reject(create_message(Code.PAPER_OF_OTHER_STUDENT), note)
        if not self._is_reproducible(paper := own[0]):
            note = create_message(Code.EXAM_KEYS_CHANGED, folder=str(self._exam.directory))
            return submission.reject(create_message(Code.PAPER_NOT_REPRODUCED), note)
        notes = submission.notes
        if extra := [m for m in (*candidates, *others) if m.has_code and m.paper is not paper]:
            notes += (create_message(Code.SEVERAL_PAPER_CODES, papers=_describe_papers(extra)),)
        exercise = replace(submission.exercise, exam_paper_code=paper.code)
        return replace(submission, exercise=exercise, notes=notes)

    def _is_reproducible(self, paper: Paper) -> bool:
        try:
            digest = self._exam.hash_parameters(self._exam.create_questions(paper.seeds))
        except Exception:  # A replaced key may raise anything.
            return False
        return digest == paper.parameters_digest

    def _may_sit(self, match: StudentMatch, paper: Paper) -> bool:
        if match.student:
            holders = set(self._holders_by_student.get(match.student, ()))
        else:
            holders = intersect_all(self._holders.find_mentions(match.label))
            holders = holders or self._holders.find(match.typed_id)
        if len(holders) != 1:
            return False
        [holder] = holders
        return holder.key == paper.code or (holder, paper.code) in self._swaps

    def _parse_swaps(self, table: Table) -> set[tuple[Student, str]] | None:
        student_column, paper_column = table.find_column("student"), table.find_column("paper")
        if student_column is None or paper_column is None:
            return None
        codes = {normalize_name(paper.code): paper.code for paper in self._exam.papers}
        swaps = set()
        for row in table.body:
            student, code = table.get_id(row, student_column), table.get_cell(row, paper_column)
            if len(holders := self._holders.find(student)) != 1:
                problem = _('"{student}" is not the id or name of one student who has a paper.')
                raise table.create_error(row, problem.format(student=student))
            if normalize_name(code) not in codes:
                raise table.create_error(
                    row, _('This exam has no paper "{code}".').format(code=code)
                )
            swaps.add((holders.pop(), codes[normalize_name(code)]))
        return swaps


def _describe_papers(matches: list[PaperMatch]) -> str:
    papers = (match.paper for match in matches[:5])
    return " / ".join(f"{p.student_name} ({p.student_id}, {p.code})" for p in papers)
