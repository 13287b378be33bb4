"""What every report is rendered from."""

from functools import cache, cached_property

from markupsafe import Markup

from course_lib.i18n import _, get_language
from course_tools.catalog.catalog import Catalog
from course_tools.config.course import CourseConfig
from course_tools.models import AssignmentGrade, Attempt, Gradebook, GradedSubmission
from course_tools.rendering.prose import render_inline_markdown, split_title
from course_tools.rendering.templating import Templates
from course_tools.utils.grouping import group_by
from course_tools.utils.table_writer import format_points

TEMPLATES = Templates("course_tools.reports", points=format_points)


class ReportContext:
    """`attempts` and `grades` are the part of `gradebook` that the run reports in detail."""

    def __init__(self, gradebook: Gradebook, catalog: Catalog, config: CourseConfig) -> None:
        self.gradebook, self.catalog, self.config = gradebook, catalog, config
        self.sections: dict[object, str] = {}  # Rendered HTML, which pages and uploads share.
        self.attempts = [attempt for attempt in gradebook.attempts if self._is_in_scope(attempt)]
        self.grades = [
            g for g in gradebook.grades if gradebook.is_in_scope(g.student_key, g.assignment)
        ]
        self._get_statements = cache(self._create_statements)

    def _is_in_scope(self, attempt: Attempt) -> bool:
        assignments = self.gradebook.list_assignments(attempt) or self.gradebook.scope or [""]
        is_in_scope = (self.gradebook.is_in_scope(attempt.student_key, a) for a in assignments)
        return not attempt.run_name or any(is_in_scope)

    @cached_property
    def attempts_by_student(self) -> dict[str, list[Attempt]]:
        return group_by(self.attempts, lambda attempt: attempt.student_key)

    @cached_property
    def grades_by_student(self) -> dict[str, list[AssignmentGrade]]:
        return group_by(self.grades, lambda grade: grade.student_key)

    @cached_property
    def counted_submissions(self) -> list[GradedSubmission]:
        return [a for a in self.attempts if isinstance(a, GradedSubmission) and a.is_counted]

    def get_statements(self, exercise: str, revision: int | None) -> dict[str, tuple[Markup, str]]:
        """Return the title and the Markdown text of each question, in the current language."""
        return self._get_statements(exercise, revision, get_language())

    def translate_mistake(self, exercise: str, mistake: str) -> str:
        is_known = mistake and self.catalog.has_exercise(exercise)
        return self.catalog.translate_mistake(exercise, mistake) if is_known else mistake

    def _create_statements(
        self, exercise: str, revision: int | None, _language: str
    ) -> dict[str, tuple[Markup, str]]:
        if not self.catalog.has_exercise(exercise):
            return {}
        statements = {}
        for question in self.catalog.get_question_set(exercise, revision).questions:
            title, text = split_title(_(question.text))
            if "..." not in question.placeholder:  # Code to repair is part of the question.
                text += f"\n\n```python\n{question.placeholder}\n```"
            statements[question.id] = render_inline_markdown(title), text
        return statements
