"""Looking up a class's exercises."""

import json

import pytest

from course_tools.catalog.catalog import Catalog
from course_tools.config.course import load_config
from course_tools.utils.errors import CourseError
from tests.compatibility.helpers import copy_fixture
from tests.submission_factory import CATALOG, SECOND


@pytest.fixture
def class_directory(tmp_path):
    return copy_fixture("0.2/class", tmp_path / "class")


@pytest.mark.parametrize("text", ["2", "02", SECOND])
def test_set_is_found_by_number_or_name(text):
    assert CATALOG.resolve_name(text) == SECOND


@pytest.mark.parametrize("text", ["00", "99", "precision", ""])
def test_unknown_set_raises_with_choices(text):
    with pytest.raises(CourseError, match='Choose one of: "01", "02"'):
        CATALOG.resolve_name(text)


def test_class_folder_adds_own_sets_and_exams(class_directory):
    catalog = Catalog(load_config(class_directory))
    assert [*map(catalog.resolve_name, ["20", "Midterm"])] == ["20_parcels", "midterm"]
    assert catalog.get_data_files("20_parcels", "en") == {
        "data/parcels.csv": class_directory / "data/parcels.csv"
    }
    assert not CATALOG.has_exercise("midterm")


def test_fingerprint_changes_with_key_and_not_with_its_formatting(class_directory):
    def compute_fingerprint():
        return Catalog(load_config(class_directory)).get_fingerprint("midterm", 1)

    before, path = compute_fingerprint(), class_directory / f"exams/midterm/keys/{SECOND}.json"
    key = json.loads(path.read_bytes())
    path.write_text(json.dumps(key, indent=4))
    assert compute_fingerprint() == before
    key["shared"] += "\nscale = 2"
    path.write_text(json.dumps(key))
    assert compute_fingerprint() != before


@pytest.mark.parametrize("relative_path", [".", "..", "kim.ipynb"])
def test_input_that_overlaps_keys_raises(class_directory, relative_path):
    config = load_config(class_directory)
    Catalog(config, [class_directory / "downloads"])
    with pytest.raises(CourseError, match="overlaps the class folder"):
        Catalog(config, [class_directory / relative_path])
