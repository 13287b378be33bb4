"""The assignments of course.toml, checked against the exercises that exist."""

import re
from dataclasses import replace
from datetime import datetime
from functools import cache

from course_lib.i18n import _
from course_lib.material import get_question_unit
from course_lib.questions import Question
from course_tools.catalog.catalog import Catalog
from course_tools.config.course import Assignment, CourseConfig, parse_question_id
from course_tools.utils.errors import CourseError
from course_tools.utils.names import split_words

_QUESTION_REFERENCE = re.compile(r"(?:(?P<scope>.+?)[ :/]+)??(?P<id>(?:[Qq] ?)?\d+[.,]\d+)")


class CoursePlan:
    """Its assignments have the full names of their exercises."""

    def __init__(self, config: CourseConfig, catalog: Catalog) -> None:
        self.config, self.catalog = config, catalog
        self.unreleased: list[Assignment] = []
        self._by_exercise: dict[str, Assignment] = {}
        self.get_questions = cache(self._get_questions)
        self.assignments = [self._resolve(assignment) for assignment in config.assignments]
        by_due_date = sorted(
            self.assignments, key=lambda each: (each.due or datetime.max).replace(tzinfo=None)
        )
        # By exercise: the position of its assignment in the term, from 1.
        self.positions = {name: n for n, a in enumerate(by_due_date, 1) for name in a.exercises}

    def get_assignment(self, exercise: str) -> Assignment:
        """Return the assignment of `exercise`. An unlisted one is its own, with no rules."""
        return self._by_exercise.get(exercise) or Assignment(exercise, (exercise,))

    def _get_questions(self, exercise: str) -> dict[str, Question]:
        """Return the questions of every revision of `exercise`, by ID."""
        if not self.catalog.has_exercise(exercise):
            return {}
        revisions = range(1, self.catalog.get_question_set(exercise).revision + 1)
        question_sets = (self.catalog.get_question_set(exercise, n) for n in revisions)
        return {question.id: question for each in question_sets for question in each.questions}

    def get_points(self, exercise: str, question: Question) -> float:
        return self.get_assignment(exercise).points.get(question.id, question.points)

    def get_max_score(self, exercise: str, revision: int | None = None) -> float:
        if not self.catalog.has_exercise(exercise):
            return 0
        questions = self.catalog.get_question_set(exercise, revision).questions
        questions = questions or self.catalog.get_question_set(exercise).questions
        return sum(self.get_points(exercise, question) for question in questions)

    def find_assignment(self, text: str) -> Assignment | None:
        """Look up an assignment by its name or, if course.toml lists none, by its exercise."""
        exact = [each for each in self.assignments if each.name == text]
        similar = [each for each in self.assignments if split_words(each.name) == split_words(text)]
        if len(found := exact or similar) == 1:
            return found[0]
        exercise = "" if self.assignments else self.catalog.find_name(text)
        return self.get_assignment(exercise) if exercise else None

    def resolve_question(self, text: str) -> tuple[str, str]:
        """Return the exercise and the question ID for "Q02.3" or "midterm Q02.3"."""
        match = _QUESTION_REFERENCE.fullmatch(text)
        if not match or not (question_id := parse_question_id(match["id"])):
            problem = _('"{text}" is neither a question, such as Q02.3, nor an assignment: {names}')
            names = ", ".join(each.name for each in self.assignments) or "01, 02, …"
            raise CourseError(problem.format(text=text, names=names))
        exercises = self._resolve_scope(match["scope"], get_question_unit(question_id))
        exercise = self._find_exercise(question_id, exercises, text)
        if re.match(r"\d[.,]", match["id"]) and f"{question_id}0" in self.get_questions(exercise):
            problem = _("Excel writes {text} for both Q{one} and Q{one}0. Write it with the Q.")
            raise CourseError(problem.format(text=text, one=question_id))
        return exercise, question_id

    def _find_exercise(self, question_id: str, exercises: tuple[str, ...], text: str) -> str:
        known = {each: name for name in exercises for each in self._list_question_ids(name)}
        if question_id not in known:
            problem = _("There is no question {text} here. Choose one of: {choices}.")
            raise CourseError(problem.format(text=text, choices=", ".join(f"Q{q}" for q in known)))
        return known[question_id]

    def _list_question_ids(self, exercise: str) -> list[str]:
        """Include removed questions, which stored scores can still have."""
        is_exam = exercise in self.catalog.exams
        removed = () if is_exam else self.catalog.get_key(exercise).removed_variables
        return [*removed, *self.get_questions(exercise)]

    def _resolve_scope(self, scope: str | None, unit: str) -> tuple[str, ...]:
        if scope and (assignment := self.find_assignment(scope)):
            return assignment.exercises
        name = self.catalog.resolve_name(scope or unit)
        if self.assignments and name not in self._by_exercise:
            problem = _(
                "{name} is in no assignment of course.toml. For a question of an exam, put the "
                'exam\'s name first, as in "midterm Q02.3".'
            )
            raise CourseError(problem.format(name=name))
        return (name,)

    def _resolve(self, assignment: Assignment) -> Assignment:
        first, *others = assignment.exercises
        if not (others or first[0].isdecimal() or self.catalog.find_name(first)):
            self.unreleased.append(assignment)  # An exam may be planned before it is written.
            return replace(assignment, exercises=(), points=frozendict())
        key = "sets"
        try:
            exercises = tuple(dict.fromkeys(map(self.catalog.resolve_name, assignment.exercises)))
            assignment = replace(assignment, exercises=exercises)
            for name in exercises:
                if (other := self._by_exercise.setdefault(name, assignment)) is not assignment:
                    problem = _('{name} is already in the assignment "{other}".')
                    raise CourseError(problem.format(name=name, other=other.name))
            key = "points"
            for question_id in assignment.points:
                self._find_exercise(question_id, exercises, question_id)
        except CourseError as error:
            raise assignment.section.create_error(str(error), key) from None
        return assignment
