"""report.html, and the lessons beside it."""

from copy import replace
from urllib.parse import unquote

import pytest

from course_lib.i18n import _, using_language
from course_lib.questions import question_sets
from course_tools.models import Grade
from course_tools.reports.statistics import ScoreDistribution
from tests.gradebook.course_factory import ClassFolder, create_work
from tests.reports.report_factory import create_graded, create_rejected, select_texts, write_results
from tests.submission_factory import FIRST, SECOND, create_notebook, read_page, write_tree


def render_report(results, output_directory):
    write_results(results, output_directory)
    return read_page(output_directory / "report.html")


def test_report_counts_students(output_directory):
    results = [
        create_graded("a", 4),
        create_graded("b", 2, mistake="Rare"),
        create_graded("c", 3, mistake="Common"),
    ]
    page = render_report(
        [*results, create_graded("d", 3, mistake="Common"), create_rejected("<e>")],
        output_directory,
    )
    assert "from 2 to 4, with a median of 3" in page.text
    assert page.select_one(".histogram")["aria-label"].endswith("2: 1, 3: 2, 4: 1")
    assert select_texts(page, ".share") == ["100%", "100%", "75%", "25%"]
    assert [each["id"] for each in page.select(".question[open]")] == ["Q01.4"]
    assert select_texts(page, ".mistakes td") == ["Common 01.4", "2", "Rare 01.3, 01.4", "1"]
    assert select_texts(page, "[open] .who") == ["2 · Common c; d", "1 · Rare b"]
    assert "<e>" in page.text


def test_rare_and_unnamed_mistakes_are_listed(output_directory):
    results = [create_graded(f"student {n}", mistake=f"Mistake {n}") for n in range(20)]
    page = render_report([*results, create_graded("kim"), create_graded("lee")], output_directory)
    rows = select_texts(page, ".mistakes tr")
    assert {f"Mistake {n} 01.4 1" for n in range(20)} < set(rows)
    assert "Wrong, with no known mistake recognised 01.4 2" in rows
    assert "Other mistakes: 15" in select_texts(page, "summary")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_question_text_is_in_report_language(output_directory, language):
    question = question_sets()[FIRST].questions[0]
    with using_language(language):
        page = render_report([create_graded("kim")], output_directory)
        title, text = _(question.text).removeprefix("## ").split("\n\n", 1)
    element = page.find(id=f"Q{question.id}")
    assert title in element.summary.text
    assert text.split()[0].strip("*`") in element.blockquote.text


def test_each_student_links_to_feedback_page(output_directory):
    names = ["김민수", "Anna <b>", "zoe #1?"]
    page = render_report(
        [
            *map(create_graded, names),
            create_graded("zoe #1?", 1, path="old"),
            create_rejected("lee"),
        ],
        output_directory,
    )
    links = page.select(".students a")
    assert [link.text for link in links] == ["Anna <b>", "zoe #1?", "김민수"]
    for link in links:
        assert (
            read_page(output_directory / unquote(link["href"])).h1.text
            == f"Feedback for {link.text}"
        )
    assert select_texts(page, ".students b") == ["3 / 4", "3 / 4", "3 / 4"]


def test_decisions_come_first_and_are_grouped(output_directory):
    page = render_report(
        [create_graded("kim", note="It differs."), *map(create_rejected, ["lee", "<i>park"])],
        output_directory,
    )
    assert page.h2.text == "Needs your decision"
    [pdf] = select_texts(page, "#decisions ol > li")
    assert pdf.startswith("This is a PDF") and "lee.pdf" in pdf and "<i>park.pdf" in pdf
    assert select_texts(page, "details#notes:not([open]) ol > li") == ["It differs. kim kim.ipynb"]
    assert (
        "Nothing needs"
        in render_report([create_graded("fine")], output_directory).select_one("#decisions").text
    )


def test_each_revision_is_counted_out_of_its_own_total(output_directory):
    full = create_graded("old", 4)
    longer = replace(create_graded("new", 4), grades=(*full.grades, Grade("01.5", "right", 2, 2)))
    lines = write_results([full, longer, create_graded("weak", 3)], output_directory)
    page = read_page(output_directory / "report.html")
    assert select_texts(page, ".share") == ["100%", "100%", "100%", "67%", "100%"]
    assert "right answers was in 01.4" in page.text
    assert select_texts(page, "#overview td:nth-child(3)") == ["3.5 / 4", "6 / 6"]
    assert [line.partition(": ")[2] for line in lines[1:3]] == [
        "2 graded, mean 3.5 of 4",
        "1 graded, mean 6 of 6",
    ]


def test_histogram_bins_long_scale():
    bars = ScoreDistribution(50, scores=[0, 49.5, 50]).compute_histogram()
    assert (bars[0], bars[-1], len(bars)) == (("0–3", 1), ("48–50", 2), 13)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_exercise_links_to_rendered_lesson(output_directory, language):
    with using_language(language):
        write_results(
            [create_graded("a", 1, name, mistake="Mistake") for name in question_sets()],
            output_directory,
        )
    links = [
        link["href"]
        for link in read_page(output_directory / "report.html").select('a[href^="report_lessons"]')
    ]
    assert links == [f"report_lessons/{name}.html" for name in question_sets()]
    for link in links:
        lesson = read_page(output_directory / link)
        assert lesson.h1
        assert lesson.select('a[href$=".ipynb"]') == []
    assert read_page(output_directory / f"report_lessons/{SECOND}.html").select("math")
    assert read_page(output_directory / f"report_lessons/{FIRST}.html").select("img")


def test_invalid_formula_or_missing_lesson_does_not_stop_report(
    tmp_path, output_directory, monkeypatch
):
    write_tree(tmp_path, {f"notebooks/{FIRST}.ipynb": create_notebook(prose="$a^b^c$")})
    for module in ("reports.lesson_pages", "rendering.notebook"):
        monkeypatch.setattr(f"course_tools.{module}.material_dir", lambda: tmp_path)
    write_results([create_graded("a"), create_graded("a", 1, SECOND)], output_directory)
    [link] = read_page(output_directory / "report.html").select('a[href^="report_lessons"]')
    assert read_page(output_directory / link["href"]).code.text == "a^b^c"


def test_report_is_written_without_graded_submissions(output_directory):
    lines = write_results([create_rejected("kim")], output_directory)
    assert lines[0] == "Graded: 0. Duplicates: 0. Could not be graded: 1."
    assert "No submission could be graded" in read_page(output_directory / "report.html").text


def test_written_answer_is_neither_right_nor_wrong(output_directory):
    each = create_graded("kim", 3, SECOND)
    written = replace(each, grades=(*each.grades, Grade("02.8", "written", 0, 0, "<b>My\nwords")))
    page = render_report([written], output_directory)
    assert "right answers was in 02.4" in page.text
    assert select_texts(page, '[id="Q02.8"] :is(.bar, .share)') == ["✎ 1", ""]
    feedback = read_page(output_directory / "feedback/kim.html")
    assert feedback.select_one(".written .remark").text == "<b>My\nwords"


WEEKS = """
[[assignment]]
name = "week1"
sets = ["02"]
late_penalty = 0.5

[[assignment]]
name = "week2"
sets = ["03", "04"]
"""
PDF = b"%PDF-1.7"


@pytest.fixture
def course(tmp_path):
    return ClassFolder(tmp_path, WEEKS)


def read_totals(course):
    page = read_page(course.output_directory / "report.html")
    rows = (select_texts(row, "th, td") for row in page.select(".students tr"))
    return {name: cells for name, *cells in rows}


def test_report_shows_assignment_and_term_totals_with_missing_work(course):
    course.adjust("Bo Park,week1,late,")
    course.grade({"Anna Lee.ipynb": create_work(), "Bo Park.ipynb": create_work()})
    course.grade({"Anna Lee.ipynb": create_work("03+04"), "Bo Park.ipynb": create_work("03")})
    third, fourth = (question_sets()[name].points for name in ("03_harmonic_mean", "04_f1_score"))
    week2, term = third + fourth, 10 + third + fourth
    assert read_totals(course) == {
        "Student": ["Total", "week1", "week2"],
        "Anna Lee": [f"{term} / {term}", "10 / 10", f"{week2} / {week2}"],
        "Bo Park": [
            f"{5 + third} / {term}",
            "5 / 10 Late: −5",
            f"{third} / {week2} Missing: 04 The F1 score",
        ],
        "김민수": [f"0 / {term}", "Missing", "Missing"],
    }


def test_decision_from_earlier_week_stays_until_it_is_settled(course):
    course.grade({"Anna Lee.ipynb": create_work(), "Bo Park.pdf": PDF})
    course.grade({"Anna Lee.ipynb": create_work("03+04"), "Bo Park.ipynb": create_work("03+04")})
    assert "Bo Park.pdf" in course.read_text("report.html", "#decisions")
    assert read_totals(course)["Bo Park"][:2] == ["Waiting", "Not graded"]
    course.adjust("Bo Park,week1,7,")
    course.grade()
    assert "Nothing needs" in course.read_text("report.html", "#decisions")
    assert read_totals(course)["Bo Park"][1] == "7 / 10"


def test_written_answer_from_earlier_week_stays_until_it_is_graded(course):
    course.configure(WEEKS.replace("late_penalty = 0.5", 'points = { "02.8" = 2 }'))
    course.grade({"Anna Lee.ipynb": create_work(text="Misses cost more.")})
    course.grade({"Anna Lee.ipynb": create_work("03+04")})
    assert "Q02.8" in course.read_text("report.html", "#written.waiting")
    assert "Nothing needs" not in course.read_text("report.html")
    course.adjust("Anna Lee,Q02.8,1,")
    course.grade()
    assert course.read_text("report.html", "#written.waiting") == ""
    assert read_totals(course)["Anna Lee"][1] == "11 / 12"


def test_unmatched_file_leaves_decisions_once_matched(course):
    course.grade({"Anna Lee.ipynb": create_work(), "mine.ipynb": create_work()})
    assert "mine.ipynb" in course.read_text("report.html", "#decisions")
    course.write("matches.csv", "file,student\nsubmissions.zip/mine.ipynb,Bo Park")
    course.grade()
    assert "Nothing needs" in course.read_text("report.html", "#decisions")
    assert read_totals(course)["Bo Park"] == ["10 / 10", "10 / 10"]


def test_excused_work_is_not_in_mean(course):
    course.adjust("Bo Park,week1,excused,")
    course.grade({"Anna Lee.ipynb": create_work(), "Bo Park.ipynb": create_work(wrong=range(9))})
    assert course.read_text("report.html", "#overview tr + tr").endswith(" 1 10 / 10 10 / 10")
    assert "1 graded, mean 10 of 10" in course.printed
    assert read_totals(course)["Bo Park"][1] == "Excused"


def test_sets_are_in_course_order(tmp_path):
    course = ClassFolder(tmp_path)
    for unit in ("10", "02", "09"):
        course.grade({"Anna Lee.ipynb": create_work(unit)})
    course.grade()
    page = read_page(course.output_directory / "report.html")
    for selector in ("nav a", "#overview a", "section[id] > h2", ".students thead th + th + th"):
        assert [text[:2] for text in select_texts(page, selector)][:3] == ["02", "09", "10"]


def test_question_with_full_manual_score_is_shown_as_right(course):
    points = question_sets()[SECOND].questions[2].points
    course.adjust(f"Anna Lee,Q02.3,{points},", "Bo Park,Q02.3,0.5,")
    course.grade(dict.fromkeys(["Anna Lee.ipynb", "Bo Park.ipynb"], create_work(wrong=[3])))
    assert "Not yet" not in course.read_text("feedback/Anna_Lee.html")
    assert "Not yet" in course.read_text("feedback/Bo_Park.html")
    assert course.read_text("report.html", '[id="Q02.3"] .bar') == "✓ 1 ✗ 1"
