"""Synthetic notebooks and downloads, and readers for what the grader writes."""

import csv
import io
import json
import zipfile

from bs4 import BeautifulSoup

from course_tools.catalog.catalog import Catalog
from course_tools.collection.collector import collect_submissions
from course_tools.lms.readers import read_roster
from course_tools.messages import translate_messages
from course_tools.roster import Roster

FIRST, SECOND = "01_confusion_matrix", "02_precision_recall"
CATALOG = Catalog()


def create_notebook(*code, prose=""):
    cells = [{"cell_type": "markdown", "source": prose}]
    cells += [{"cell_type": "code", "source": source.splitlines(True)} for source in code]
    return json.dumps({"cells": cells}, ensure_ascii=False).encode()


def list_exercise_cells(name, *, checks=True):
    cells = []
    for question in CATALOG.get_question_set(name).questions:
        cells.append(f"{question.variable} = ...")
        cells += [f'check("{question.id}", {question.variable})'] if checks else []
    return cells


def create_exercise(name=FIRST, *, checks=True, prose="", first_cell=""):
    return create_notebook(first_cell, *list_exercise_cells(name, checks=checks), prose=prose)


def create_zip(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_tree(directory, files):
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
    return directory


def create_roster(directory, *rows, header="id,name"):
    (directory / "roster.csv").write_text("\n".join([header, *rows]))
    return read_roster(directory / "roster.csv")


def collect_inputs(inputs, directory, *, roster=None, **options):
    """Collect `inputs`, extracting zips into `directory`/unpacked."""
    roster = roster or Roster()
    return collect_submissions(inputs, directory / "unpacked", CATALOG, roster, **options)


def create_exercises(paths, typed=None):
    """Map each path to a notebook: of `SECOND` if it has "hw2" or "02_p", otherwise of `FIRST`.

    `typed` maps a path to the name and the ID in its name-and-ID cell.
    """
    files = {}
    for path in paths:
        name, student_id = (typed or {}).get(path) or ("", "")
        files[path] = create_exercise(
            SECOND if "hw2" in path or "02_p" in path else FIRST,
            first_cell=f'student_name = "{name}"\nstudent_id = "{student_id}"',
        )
    return files


def collect_paths(directory, paths, *, typed=None, others=None, as_zip=True, **options):
    """Collect notebooks at `paths` and the files `others`. Return them in that order."""
    files = create_exercises(paths, typed) | (others or {})
    if as_zip:
        source = write_tree(directory, {"all.zip": create_zip(files)}) / "all.zip"
    else:
        source = write_tree(directory / "all", files)
    indexes = {f"{source.name}/{path}": index for index, path in enumerate(paths)}
    collected = collect_inputs([source], directory, **options)
    return sorted(collected, key=lambda each: indexes.get(each.file.display_path, len(indexes)))


def collect_labels(directory, paths, **options):
    return [each.match.label for each in collect_paths(directory, paths, **options)]


def format_notes(collected):
    return translate_messages(collected.notes)


def read_tree(directory):
    """Map each relative path to its bytes, or to None for a directory."""
    return {
        str(path.relative_to(directory)): path.read_bytes() if path.is_file() else None
        for path in directory.rglob("*")
    }


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def read_page(path):
    return BeautifulSoup(path.read_text(), "html.parser")
