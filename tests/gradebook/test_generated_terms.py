"""Generated terms, graded in any order and batching, against an independent oracle."""

from collections import namedtuple
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course_lib.i18n import using_language
from course_tools.catalog.catalog import Catalog
from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import HEADER, ClassFolder, create_work
from tests.submission_factory import CATALOG, create_zip, write_tree

NAMES = ["Ann Ahn", "Ben Bae", "김민수", "Şükrü Gül"]
UNITS = ["01", "02"]
POINTS = {unit: [q.points for q in CATALOG.get_question_set(unit).questions] for unit in UNITS}
DUE_DAY, PENALTY, EXTENSION = 8, 0.25, "until 2027-03-10"
CONFIG = "".join(
    f'[[assignment]]\nname = "w{unit}"\nsets = ["{unit}"]\n'
    f"due = 2027-03-0{DUE_DAY}\nlate_penalty = {PENALTY}\n"
    for unit in UNITS
)
UNREADABLE = {"pdf": b"%PDF", "ipynb": b'{"cells": ['}
# `day` is None for an emailed file. For an unreadable file, `wrong` is a key of UNREADABLE.
Upload = namedtuple("Upload", "name day wrong")
Download = namedtuple("Download", "unit uploads is_outdated")

wrong_answers = st.frozensets(st.integers(1, 3))


@st.composite
def draw_download(draw):
    days = st.none() if draw(st.booleans()) else st.integers(7, 11)
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, unique=True))
    # The first upload is a notebook, which shows what the download is for.
    contents = [
        draw(wrong_answers),
        *(draw(wrong_answers | st.sampled_from([*UNREADABLE])) for _name in names[1:]),
    ]
    uploads = [Upload(name, draw(days), wrong) for name, wrong in zip(names, contents, strict=True)]
    return Download(draw(st.sampled_from(UNITS)), uploads, draw(st.integers(0, 5)) == 5)


# Every student and unit draws a rule, or too few rules would meet a late or a second attempt.
any_rule = st.sampled_from([None, EXTENSION, "half", "on time", "excused", "4"])
rules = st.fixed_dictionaries({(name, unit): any_rule for name in NAMES for unit in UNITS})


def compute_expected(downloads, rule, name, unit):
    """Return the cell of term.csv, from the rules of docs/term.md alone."""
    if rule in ("excused", "4"):
        return rule
    if not any(download.unit == unit for download in downloads):
        return ""
    own = [
        (u, d.is_outdated) for d in downloads if d.unit == unit for u in d.uploads if u.name == name
    ]
    notebooks = [
        (upload, is_outdated) for upload, is_outdated in own if upload.wrong not in UNREADABLE
    ]
    if not notebooks:
        return "0.5" if rule == "half" else "not graded" if own else "missing"
    is_unclear = rule == "half" and len({1 in upload.wrong for upload, _ in notebooks}) > 1
    is_waiting = is_unclear or any(is_outdated for _upload, is_outdated in notebooks)
    scores = []
    for upload, _ in notebooks:
        earned = [points * (n not in upload.wrong) for n, points in enumerate(POINTS[unit], 1)]
        score = sum(earned[1:]) + (0.5 if rule == "half" else earned[0])
        last_day = {EXTENSION: 10, "on time": 99}.get(rule, DUE_DAY)
        scores.append(score - round(score * PENALTY, 2) * ((upload.day or 0) > last_day))
    days = [upload.day for upload, _ in notebooks]
    damaged_days = [upload.day or 0 for upload, _ in own if upload.wrong == "ipynb"]
    is_resubmitted = all(days) and max(damaged_days, default=0) > max(days)
    if is_resubmitted and (is_waiting or max(scores) < sum(POINTS[unit])):
        return "not graded"
    return "waiting" if is_waiting else f"{round(max(scores), 2):g}"


def create_download(download, index, platform):
    files = {}
    for name, day, wrong in download.uploads:
        user_id = NAMES.index(name) + 71
        if not day:
            prefix = f"{name}/"
        elif platform == "canvas":
            login = "".join(reversed(name.lower().split())) + "_LATE" * (day > DUE_DAY)
            prefix = f"{login}_{user_id}_{900 + day}_"
        else:
            prefix = f"{user_id}-5 - {name} - Mar {day}, 2027 902 PM/"
        if wrong in UNREADABLE:
            files[f"{prefix}hw{index}.{wrong}"] = UNREADABLE[wrong]
        else:  # The trailing spaces make each upload a distinct attempt.
            files[f"{prefix}hw.ipynb"] = create_work(download.unit, sorted(wrong)) + b" " * index
    return create_zip(files)


def grade_batch(course, paths, roster, language, fingerprint):
    def get_fingerprint(catalog, name, revision):
        return fingerprint

    rows = (f"{number},{name}" for number, name in enumerate(roster, 1))
    course.write("roster.csv", "\n".join(["id,name", *rows]))
    with patch.object(Catalog, "get_fingerprint", get_fingerprint), using_language(language):
        try:
            return course.grade(inputs=paths)
        except CourseError as error:
            if "--layout canvas" in str(error):  # So few names could have been typed.
                return course.grade(inputs=paths, layout="canvas")
            # Two zips have a directory of one name, which this run's roster lacks.
            if "--layout folders" not in str(error) or len(roster) == len(NAMES):
                raise
            return course.grade(inputs=paths, layout="folders")


@pytest.mark.parametrize("platform", ["brightspace", "canvas"])
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(draw_download(), min_size=3, max_size=6), rules, st.data())
def test_term_table_matches_oracle(platform, downloads, rules, data):
    # Canvas gives no times, so an extension would stop the command with a question.
    if platform == "canvas":
        rules = {key: None if rule == EXTENSION else rule for key, rule in rules.items()}
    # Each run has its own roster, numbered from 1, which may still lack a student.
    rosters = st.permutations(NAMES).flatmap(lambda names: st.sampled_from([names, names[1:]]))
    languages = st.sampled_from(["en", "ko"])
    with (
        TemporaryDirectory() as temporary,
        patch("course_tools.reports.lesson_pages._find_lesson", return_value=None),
    ):
        course = ClassFolder(Path(temporary), CONFIG)
        files = {
            f"hw{n}.zip": create_download(each, n, platform) for n, each in enumerate(downloads)
        }
        paths = {
            write_tree(Path(temporary, "in"), files) / n: d
            for n, d in zip(files, downloads, strict=True)
        }
        order = data.draw(st.permutations([*paths]))
        regrades = data.draw(st.lists(st.sampled_from(order), max_size=2, unique=True))
        runs = [([p for p in order if paths[p].is_outdated or p in regrades], "old")]
        runs += [([p for p in order if not paths[p].is_outdated], "new")]
        for batch_paths, fingerprint in runs:
            for batch in batched(batch_paths, data.draw(st.integers(1, 3)), strict=False):
                grade_batch(course, batch, data.draw(rosters), data.draw(languages), fingerprint)
        lines = [
            f"{name},Q{unit}.1,0.5," if rule == "half" else f"{name},w{unit},{rule},"
            for (name, unit), rule in rules.items()
            if rule
        ]
        course.adjust(*lines, header=HEADER)
        term = grade_batch(course, (), data.draw(st.permutations(NAMES)), "en", "new")

    actual = {(name, unit): row[f"w{unit}"] for name, row in term.items() for unit in UNITS}
    expected = {
        (n, u): compute_expected(downloads, rules[n, u], n, u) for n in NAMES for u in UNITS
    }
    assert actual == expected
