"""In any layout, the matcher separates students or raises. Where it has evidence, it must match."""

from hypothesis import given, settings
from hypothesis import strategies as st

from course_tools.collection.matching.ambiguity import match_students_or_ask
from course_tools.lms.base import InputFile
from course_tools.models import Student
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
from tests.submission_factory import FIRST, SECOND

NAMES = ["kim", "park", "Anna Lee", "Bo Lee", "김민수", "student1", "student2", "kim_jiwon", "oh"]
DIRECTORIES = [
    "Group {group}",
    "{status}",
    "submitted",
    "hw{set}",
    "{work}",
    "{name}",
    "{id}",
    "{try}",
]
STEMS = [
    *("{name}", "{id}", "{name}_hw{set}", "{name} ({n})", "{try}", "hw", "{work}", "{name}_{try}"),
    *("stat_101_{id}_hw{set}", "stat_10{group}_{id}_{name}", "hw_{set}_{id}_{name}"),
    *("{name}_2027_3_{try}", "Untitled", "{status}_{name}", "{id}_{name}_{work}", "hw ({row})"),
]
EXAMPLE_COUNT = 200
EXERCISES = [[FIRST], [FIRST], [SECOND], [FIRST, SECOND], [FIRST, FIRST]]


@st.composite
def generate_classes(draw, *, has_names):
    """Return files with their authors, and a roster. A cell is empty, correct or a classmate's.

    If `named`, each path has its author's unique name or ID. Otherwise namesakes occur too.
    """
    directories = draw(st.lists(st.sampled_from(DIRECTORIES), max_size=3))
    stems = STEMS
    if has_names and not {"{name}", "{id}"} & set(directories):
        stems = [stem for stem in STEMS if "{name}" in stem or "{id}" in stem]
    stems = draw(st.lists(st.sampled_from(stems), min_size=1, max_size=2))
    unique = has_names or "{name}" in directories
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=unique))
    students = [
        Student(str(n), f"2027101{n}", name, (f"2027101{n}",)) for n, name in enumerate(names)
    ]
    files = {}
    for student in students:
        own = {"name": student.name, "id": student.id, "row": student.key}
        own["group"] = draw(st.sampled_from("12"))
        others = [other for other in students if other.name[:3] != student.name[:3]]
        for n, exercise in enumerate(draw(st.sampled_from(EXERCISES)), 1):
            fields = own | {"set": exercise[1], "work": exercise, "n": n}
            fields["try"] = draw(st.sampled_from(["mine", "final", "first try", "v2"]))
            fields["status"] = draw(st.sampled_from(["late", "on time"]))
            parts = ["class", *directories, draw(st.sampled_from(stems)) + ".ipynb"]
            typed = draw(st.sampled_from([None, None, student, *others[:1]]))
            cell = (typed.name, typed.id) if typed else ("", "")
            path = tuple(part.format_map(fields) for part in parts)
            files[path] = InputFile(path, None, exercise, *cell, root_depth=1), student
    return dict(files.values()), Roster(students if draw(st.booleans()) else ())


def count_resolved(classes, assert_matches):
    """Run `assert_matches` on each class that is not ambiguous, and return how many those are."""
    resolved_count = 0

    @settings(max_examples=EXAMPLE_COUNT, derandomize=True, deadline=None, database=None)
    @given(classes)
    def check_class(generated):
        nonlocal resolved_count
        authors, roster = generated
        try:
            matches = match_students_or_ask([*authors], roster, None)
        except CourseError as error:
            assert "--layout" in str(error)
        else:
            assert_matches([(file, matches[file][0], author) for file, author in authors.items()])
            resolved_count += 1

    check_class()
    return resolved_count


def test_match_students_does_not_merge_notebooks_of_one_exercise():
    def assert_matches(matches):
        authors = {}
        for file, match, author in matches:
            assert authors.setdefault((match.label, file.exercise), author) == author
            assert match.student in (None, author) or match.notes

    assert count_resolved(generate_classes(has_names=False), assert_matches) > EXAMPLE_COUNT / 3


def test_match_students_does_not_merge_distinct_paths():
    def assert_matches(matches):
        authors = {}
        for _file, match, author in matches:
            assert authors.setdefault(match.label, author) == author
            assert match.student in (None, author)

    assert count_resolved(generate_classes(has_names=True), assert_matches) > EXAMPLE_COUNT / 3
