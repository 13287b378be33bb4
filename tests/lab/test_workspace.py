"""A work folder, as one handout after another is opened on it."""

import json
import sys
from hashlib import sha256
from itertools import permutations
from pathlib import PurePosixPath

import pytest

from course_tools.config.course import CourseConfig
from course_tools.lab.materials import Materials
from course_tools.lab.record import FORMAT, LEGACY_RECORD_FILENAME, RECORD_FILENAME
from course_tools.lab.workspace import SyncResult, sync_workspace
from course_tools.utils.errors import NewerFormatError

LESSON, EXERCISE = PurePosixPath("notebooks/01_a.ipynb"), PurePosixPath("exercises/01_a.ipynb")
NEW_VERSION = EXERCISE.with_stem("01_a_v2")
KEY = ".course-keys/01_a.json"


def create_notebook(text, outputs=()):
    return json.dumps({"cells": [{"cell_type": "code", "source": [text], "outputs": outputs}]})


def write_text(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


@pytest.fixture
def workspace(tmp_path):
    return tmp_path / "mine"


@pytest.fixture
def sync_handout(tmp_path, workspace):
    def create_and_sync(day, text=None, *, version="0.2.0", outputs=()):
        text, handout = text or f"day {day}", tmp_path / "handout"
        for path in (LESSON, EXERCISE):
            write_text(handout / path, create_notebook(text, outputs))
        write_text(handout / "keys/01_a.json", text)
        released = f"tool.course.released = 2027-03-0{day}T09:00:00Z"
        write_text(
            handout / "pyproject.toml",
            f'project.version = "{version}"\n{released}\ntool.course.units = ["01_a"]',
        )
        return sync_workspace(Materials(handout, CourseConfig()), "en", workspace)

    return create_and_sync


@pytest.fixture
def modified_exercise(sync_handout, workspace):
    assert sync_handout(2) == SyncResult(added=[LESSON, EXERCISE])
    write_text(workspace / EXERCISE, "my work")
    yield
    assert (workspace / EXERCISE).read_text("utf-8") == "my work"


def test_identical_notebook_in_later_handout_changes_nothing(modified_exercise, sync_handout):
    assert sync_handout(3, "day 2") == sync_handout(2) == SyncResult()


def test_update_of_modified_notebook_is_written_once_under_new_name(
    modified_exercise, sync_handout, workspace
):
    assert sync_handout(3) == SyncResult(updated=[LESSON], new_versions={EXERCISE: NEW_VERSION})
    assert sync_handout(3) == SyncResult()
    assert sync_handout(4) == SyncResult(updated=[LESSON, NEW_VERSION])
    write_text(workspace / NEW_VERSION, "more work")
    assert sync_handout(5).new_versions == {EXERCISE: EXERCISE.with_stem("01_a_v3")}
    assert (workspace / NEW_VERSION).read_text("utf-8") == "more work"


@pytest.mark.parametrize("days", list(permutations([1, 2, 3, 4], 3)))
def test_newest_version_is_kept_in_any_sync_order(modified_exercise, sync_handout, workspace, days):
    for day in days * 2:
        sync_handout(day)
    newest = f"day {max(days)}"
    assert (workspace / KEY).read_text("utf-8") == newest
    assert (workspace / LESSON).read_text("utf-8") == create_notebook(newest)
    assert (workspace / NEW_VERSION).read_text("utf-8") == create_notebook(newest)
    assert len(list(workspace.rglob("*.ipynb"))) == 3


def test_older_handout_reports_newer_files(modified_exercise, sync_handout):
    assert sync_handout(1) == sync_handout(9, version="0.1.9") == SyncResult(has_newer_files=True)


def test_later_handout_can_revert_change(modified_exercise, sync_handout, workspace):
    sync_handout(3)
    sync_handout(4, "day 2")
    assert (workspace / LESSON).read_text("utf-8") == create_notebook("day 2")


def test_changed_outputs_create_no_new_version(modified_exercise, sync_handout):
    assert sync_handout(3, "day 2", outputs=["a new picture"]) == SyncResult(updated=[LESSON])


@pytest.mark.parametrize("record", ["", "[1]", "null", '{"a": 1}', '{"format": []}'])
def test_damaged_record_loses_no_work_and_duplicates_no_file(
    modified_exercise, sync_handout, workspace, record
):
    sync_handout(3)
    write_text(workspace / RECORD_FILENAME, record)
    assert sync_handout(3) == SyncResult()
    write_text(workspace / RECORD_FILENAME, record)
    assert set(sync_handout(4).new_versions) == {LESSON, EXERCISE}


def test_deleted_files_are_restored(modified_exercise, sync_handout, workspace):
    (workspace / LESSON).unlink()
    (workspace / KEY).unlink()
    assert sync_handout(1) == SyncResult(added=[LESSON], has_newer_files=True)
    assert (workspace / KEY).exists()
    assert sync_handout(2) == SyncResult(updated=[LESSON])


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
@pytest.mark.parametrize("reachable", [True, False])
def test_symlinks_are_preserved(modified_exercise, sync_handout, workspace, tmp_path, reachable):
    target = (workspace / LESSON).rename(tmp_path / "on a memory stick")
    (workspace / LESSON).symlink_to(target if reachable else tmp_path / "unplugged")
    (workspace / NEW_VERSION).symlink_to(tmp_path / "unplugged")
    assert sync_handout(2) == SyncResult()
    assert set(sync_handout(3).new_versions) == {LESSON, EXERCISE}
    assert (workspace / LESSON).is_symlink() and (workspace / NEW_VERSION).is_symlink()
    assert target.read_text("utf-8") == create_notebook("day 2")


def test_legacy_record_is_migrated_and_not_modified(sync_handout, workspace):
    other = "exercises/02_b.ipynb"
    for path, text in {
        LESSON: create_notebook("old"),
        EXERCISE: "my work",
        other: "more work",
    }.items():
        write_text(workspace / path, text)
    digest = sha256(create_notebook("old").encode()).hexdigest()
    record = json.dumps(dict.fromkeys([str(LESSON), str(EXERCISE), other], digest))
    write_text(workspace / LEGACY_RECORD_FILENAME, record)
    assert sync_handout(1) == SyncResult(
        [], [LESSON], {EXERCISE: NEW_VERSION}, units_without_key=["02_b"]
    )
    assert (workspace / LEGACY_RECORD_FILENAME).read_text("utf-8") == record


def test_record_without_header_is_migrated(sync_handout, workspace):
    sync_handout(2)
    record = json.loads((workspace / RECORD_FILENAME).read_bytes())
    del record["format"]
    write_text(workspace / RECORD_FILENAME, json.dumps(record))
    assert sync_handout(1) == SyncResult(has_newer_files=True)
    assert sync_handout(3) == SyncResult(updated=[LESSON, EXERCISE])


def test_record_is_readable_by_release_0_2(sync_handout, workspace):
    sync_handout(2)
    record = json.loads((workspace / RECORD_FILENAME).read_bytes())
    assert record["format"]["version"] == str(FORMAT)
    # Release 0.2 passes each value to a dataclass with these fields, of which two are required.
    for entry in record.values():
        assert {"copy", "digest"} <= entry.keys() <= {"copy", "digest", "typed", "version", "time"}


@pytest.mark.parametrize("header", [FORMAT + 1, {"version": str(FORMAT + 1)}])
def test_newer_record_is_rejected_before_any_write(sync_handout, workspace, header):
    write_text(workspace / RECORD_FILENAME, content := json.dumps({"format": header}))
    with pytest.raises(NewerFormatError):
        sync_handout(2)
    assert [path.read_text() for path in workspace.iterdir()] == [content]
