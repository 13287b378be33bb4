"""A cached result is used only while it is current. An unwritable cache is skipped."""

import sys
from itertools import count

import pytest

from course_tools.utils.cache import get_cache_directory, get_cached_bytes


@pytest.fixture
def get_result(tmp_path, monkeypatch):
    """Return a function whose result is the number of the call that created it."""
    monkeypatch.setattr(sys, "pycache_prefix", str(tmp_path / "bytecode"))
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    (tmp_path / "source").write_text("one")
    calls = count(1)
    return lambda options="": get_cached_bytes(
        "page.html", [tmp_path / "source"], options, lambda: b"%d" % next(calls)
    )


def test_result_is_reused_until_a_source_or_an_option_changes(get_result, tmp_path):
    assert [get_result(), get_result()] == [b"1", b"1"]
    (tmp_path / "source").write_text("three")
    assert [get_result(), get_result("other"), get_result("other")] == [b"2", b"3", b"3"]


def test_cached_page_does_not_have_the_suffix_of_a_template(get_result):
    get_result()
    assert [path.suffix for path in get_cache_directory("files").iterdir()] == [".cache"]


def test_unwritable_cache_is_skipped(get_result, tmp_path):
    (tmp_path / "bytecode").touch()
    assert [get_result(), get_result()] == [b"1", b"2"]


def test_nothing_is_cached_where_no_bytecode_is_written(get_result, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    assert get_cache_directory("any") is None
    assert [get_result(), get_result()] == [b"1", b"2"]
    assert not (tmp_path / "bytecode").exists()
