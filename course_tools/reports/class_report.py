"""The class report. It draws its plots in HTML, since importing matplotlib would slow every run."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from course_tools.messages import translate_messages
from course_tools.models import ReviewItem
from course_tools.output_files import REPORT
from course_tools.rendering.prose import render_markdown
from course_tools.reports.context import TEMPLATES, ReportContext
from course_tools.reports.lesson_pages import render_lesson_pages
from course_tools.reports.statistics import compute_statistics
from course_tools.reports.term_tables import TermTotal
from course_tools.reports.written_answers import collect_written_questions, render_written_page
from course_tools.utils.grouping import group_by


class ClassReport:
    """It lists the decisions of the whole term, and the notes of the run's own files."""

    def __init__(self, context: ReportContext, extra_items: Iterable[ReviewItem]) -> None:
        self._context = context
        self.statistics = compute_statistics(context)
        self.written_questions = collect_written_questions(context)
        in_scope = {(a.student_key, a.file.display_path) for a in context.attempts}
        items = [
            item
            for item in context.gradebook.review_items
            if item.needs_decision or not item.path or (item.student_key, item.path) in in_scope
        ]
        # What is said of many students is said once, with all their names.
        by_kind = group_by(dict.fromkeys([*items, *extra_items]), lambda item: item.needs_decision)
        self.decisions, self.notes = (
            group_by(by_kind.get(kind, ()), lambda item: translate_messages(item.messages))
            for kind in (True, False)
        )

    def render_files(
        self, title: str, totals: list[TermTotal], pages: Mapping[str, str]
    ) -> Iterator[tuple[str, bytes]]:
        context = self._context
        for question in self.written_questions:
            yield question.path, render_written_page(context, question)
        lessons = render_lesson_pages(self.statistics)
        yield from lessons.values()

        @cache
        def link_student(key: str) -> Markup:
            name = student.name if (student := context.gradebook.students.get(key)) else ""
            if not (name and key in pages):
                return Markup.escape(name)
            return Markup('<a href="{}">{}</a>').format(quote(pages[key]), name)

        graded_assignments = {*total.grades for total in totals}
        page = TEMPLATES.render_page(
            "report.html",
            course=title,
            report=self,
            totals=totals,
            assignments=[name for name in context.gradebook.counted if name in graded_assignments],
            lessons={name: quote(path) for name, (path, _page) in lessons.items()},
            link_student=link_student,
            context=context,
            render_markdown=render_markdown,
        )
        yield REPORT, page
