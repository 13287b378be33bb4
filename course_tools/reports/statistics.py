"""Statistics of the counted submissions of one exercise.

Revisions have different questions and totals, so a question counts only the students who had it,
and a score is compared only with others out of the same total.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import fmean, median

from course_lib.questions import NOT_YET, RIGHT, Written
from course_tools.models import GradedSubmission, Status
from course_tools.reports.context import ReportContext
from course_tools.utils.grouping import group_by

_MAX_BINS = 16


@dataclass
class ScoreDistribution:
    max_score: float
    pending_points: float = 0  # Of answers that wait for a manual grade. They are left out.
    scores: list[float] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return fmean(self.scores)

    @property
    def median(self) -> float:
        return median(self.scores)

    def compute_histogram(self) -> list[tuple[str, int]]:
        """Return a bin for each whole score, or for each range of scores if there are many."""
        top = int(max(self.max_score, *self.scores))
        width = top // _MAX_BINS + 1
        counts = Counter(int(score) // width * width for score in self.scores)
        bins = [(low, min(low + width - 1, top)) for low in range(0, top + 1, width)]
        return [(f"{low}–{high}" if high > low else f"{low}", counts[low]) for low, high in bins]


@dataclass
class QuestionStatistics:
    id: str
    revision: int | None  # One that has this question.
    has_right_answer: bool  # False for a written question, and for one without points.
    is_dropped: bool
    statuses: Counter[str] = field(default_factory=Counter)
    # Student keys. Those whose wrong answer has no recognized mistake are under "".
    students_by_mistake: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    @property
    def fraction_right(self) -> float:
        return self.statuses[RIGHT] / self.statuses.total()

    def list_mistakes(self) -> list[tuple[str, list[str]]]:
        """Sort from the most common to the rarest, with the unrecognized last."""
        items = self.students_by_mistake.items()
        return sorted(items, key=lambda item: (not item[0], -len(item[1]), item[0]))


@dataclass
class MistakeStatistics:
    name: str
    students: set[str] = field(default_factory=set)
    question_ids: list[str] = field(default_factory=list)


class ExerciseStatistics:
    def __init__(self, submissions: list[GradedSubmission], written_ids: set[str]) -> None:
        self.student_count = len(submissions)
        distributions: dict[tuple[float, float], ScoreDistribution] = {}
        questions: dict[str, QuestionStatistics] = {}
        for submission in submissions:
            totals = submission.max_score - submission.pending_points, submission.pending_points
            distributions.setdefault(totals, ScoreDistribution(*totals)).scores.append(
                submission.score
            )
            for grade in submission.grades:
                if not (question := questions.get(grade.question_id)):
                    has_right_answer = grade.max_score > 0 and grade.question_id not in written_ids
                    question = questions[grade.question_id] = QuestionStatistics(
                        grade.question_id,
                        submission.exercise.revision,
                        has_right_answer,
                        grade.is_dropped,
                    )
                question.statuses[grade.status] += 1
                if grade.mistake or grade.status == NOT_YET:
                    question.students_by_mistake[grade.mistake].append(submission.student_key)
        self.distributions = sorted(
            distributions.values(), key=lambda d: (-len(d.scores), d.max_score)
        )
        self.has_several_totals = len(set(map(sum, distributions))) > 1
        # By length first, so that 02.10 follows 02.9.
        self.questions = sorted(questions.values(), key=lambda each: (len(each.id), each.id))

    def find_hardest(self) -> list[str]:
        """Return the questions with the lowest fraction of right answers, unless that is 1."""
        fractions = {q.id: q.fraction_right for q in self.questions if q.has_right_answer}
        lowest = min(fractions.values(), default=1)
        return [question_id for question_id, value in fractions.items() if value == lowest < 1]

    def list_mistakes(self) -> list[MistakeStatistics]:
        """Sort from the most common to the rarest, counting each student once."""
        mistakes: dict[str, MistakeStatistics] = {}
        for question in self.questions:
            for name, students in question.students_by_mistake.items():
                mistake = mistakes.setdefault(name, MistakeStatistics(name))
                mistake.students.update(students)
                mistake.question_ids.append(question.id)
        return sorted(mistakes.values(), key=lambda m: (not m.name, -len(m.students), m.name))


def compute_statistics(context: ReportContext) -> dict[str, ExerciseStatistics]:
    """Return the statistics of each exercise, in the course's order, without excused work.

    An LMS's test student is left out too, unless nobody else has work.
    """
    excused = {each for g in context.grades if g.status == Status.EXCUSED for each in g.submissions}
    submissions = [each for each in context.counted_submissions if each not in excused]
    students = context.gradebook.students
    real = [each for each in submissions if not students[each.student_key].is_test_student]
    by_exercise = group_by(real or submissions, lambda each: each.exercise.name)
    return {
        name: ExerciseStatistics(
            own, {*list_written_ids(context, name, r) for r in {s.exercise.revision for s in own}}
        )
        for name, own in sorted(by_exercise.items())
    }


def list_written_ids(context: ReportContext, exercise: str, revision: int | None) -> list[str]:
    if not context.catalog.has_exercise(exercise):
        return []
    questions = context.catalog.get_question_set(exercise, revision).questions
    return [question.id for question in questions if isinstance(question, Written)]
