"""Moodle's grading worksheet: dates, extensions, drafts and groups, and the file to upload."""

from copy import replace
from dataclasses import dataclass
from datetime import datetime

import pytest

from course_tools.lms.dates import parse_lms_date
from course_tools.lms.readers import read_gradebook
from course_tools.utils.table_writer import encode_csv
from tests.gradebook.course_factory import ClassFolder, create_work

# March 2 is a Tuesday. A reader that swapped the day and the month would get February 3.
ON_TIME, DUE = datetime(2027, 3, 2, 23, 59), "due = 2027-03-02T23:59:00"
LATE, EXTENDED, TOO_LATE = (datetime(2027, 3, 3, hour, 5) for hour in (0, 13, 14))
ASSIGNMENT = '[[assignment]]\nname = "week1"\nsets = ["02"]\nlate_penalty = 0.2\n'


@dataclass(frozen=True)
class Language:
    header: str
    participant: str
    date_format: str
    weekdays: tuple[str, str]  # Tuesday and Wednesday.
    submitted: str
    draft: str
    late: str
    extension: str
    yes_no: tuple[str, str]
    max_grade: str = "100.00"
    am_pm: tuple[str, str] = ("AM", "PM")

    def format_date(self, time):
        if not isinstance(time, datetime):
            return time
        return self.date_format.format(
            t=time,
            weekday=self.weekdays[time.day - 2],
            hour=time.hour % 12 or 12,
            am_pm=self.am_pm[time.hour >= 12],
        )


ENGLISH = Language(
    "Identifier|Full name|ID number|Status|Allow submissions from|Due date|Cut-off date|Group|"
    "Grade|Maximum grade|Marking workflow state|Grade can be changed|Last modified (submission)|"
    "Online text|Last modified (grade)|Feedback comments",
    "Participant ",
    "{weekday}, {t.day} March 2027, {hour}:{t:%M} {am_pm}",
    ("Tuesday", "Wednesday"),
    "Submitted for grading",
    "Draft (not submitted)",
    "6 mins late",
    "Extension granted until: {}",
    ("Yes", "No"),
)
KOREAN = Language(
    "식별자|전체 이름|id 번호|상태|제출 시작|마감 일시|최종 마감|모둠|성적|최대 성적|채점 상태|"
    "변경 가능|마지막 수정됨(제출)|직접 작성|마지막 수정됨(성적)|피드백 코멘트",
    "참가자",
    "{weekday}, {t.day} 3월 2027, {hour}:{t:%M} {am_pm}",
    ("화요일", "수요일"),
    "채점을 위해 제출되었습니다.",
    "초안(제출 되지 않았음)",
    "6 분 늦음",
    "{} 까지 연장되었습니다.",
    ("예", "아니오"),
)
GERMAN = Language(
    "ID|Vollständiger Name|ID-Nummer|Status|Abgabebeginn|Abgabeende|Letzte Abgabe|Gruppe|Bewertung|"
    "Bestwertung|Workflow|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Texteingabe|"
    "Zuletzt geändert (Bewertung)|Feedback als Kommentar",
    "Teilnehmer/in",
    "{weekday}, {t.day}. März 2027, {t:%H:%M}",
    ("Dienstag", "Mittwoch"),
    "Zur Bewertung abgegeben",
    "Entwurf (nicht abgegeben)",
    "6 Minuten zu spät",
    "Verlängertes Abgabeende bis: {}",
    ("Ja", "Nein"),
    max_grade="100,00",
)
LANGUAGES = {
    "day_first": ENGLISH,
    "month_first": replace(
        ENGLISH, date_format="{weekday}, March {t.day}, 2027, {hour}:{t:%M} {am_pm}"
    ),
    "lowercase_pm": replace(ENGLISH, am_pm=("am", "pm")),
    "24_hour": replace(ENGLISH, date_format="{weekday}, {t.day} March 2027, {t:%H:%M}"),
    "korean": KOREAN,
    "korean_year_first": replace(
        KOREAN,
        date_format="2027년 3월 {t.day}일, {weekday}, {am_pm} {hour}:{t:%M}",
        am_pm=("오전", "오후"),
    ),
    "german": GERMAN,
}
in_every_format = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
in_every_language = pytest.mark.parametrize(
    "language", [ENGLISH, KOREAN, GERMAN], ids=["english", "korean", "german"]
)


@dataclass(frozen=True)
class Row:
    name: str
    submitted_at: datetime | str = ON_TIME
    is_late: bool = False
    is_draft: bool = False
    extension: datetime | str = ""
    due_date: datetime | str = ""
    group: str = ""
    grade: str = ""
    graded_at: datetime | str = "-"
    is_locked: bool = False
    workflow_state: str = ""
    online_text: str = ""


def write_worksheet(directory, language, rows, *, is_anonymous=False, status_suffix=" -  - "):
    """Write `rows` as participants 11, 12 and so on. Optional columns appear only if used."""
    table = [language.header.split("|")]
    for number, row in enumerate(rows, 11):
        status = [language.draft if row.is_draft else language.submitted]
        status += [language.late] * row.is_late
        if row.extension:
            status.append(language.extension.format(language.format_date(row.extension)))
        cells = (
            *(f"{language.participant}{number}", row.name, f"20270{number}"),
            *(" - ".join(status) + status_suffix, "", row.due_date, "", row.group, row.grade),
            *(language.max_grade, row.workflow_state, language.yes_no[row.is_locked]),
            *(row.submitted_at, row.online_text, row.graded_at, "See THIS [1]"),
        )
        table.append([language.format_date(cell) for cell in cells])
    optional = {"due_date": (4, 5, 6), "group": (7,), "workflow_state": (10,), "online_text": (13,)}
    omitted = {*optional[key] for key in optional if not any(getattr(row, key) for row in rows)}
    omitted |= {1, 2} if is_anonymous else set()
    path = directory / "worksheet.csv"
    path.write_bytes(encode_csv([c for n, c in enumerate(r) if n not in omitted] for r in table))
    return path


def create_download(*prefixes, wrong=None):
    """`wrong` maps a prefix to the numbers of its wrong answers."""
    return {
        f"{prefix}_assignsubmission_file/hw.ipynb": create_work(wrong=(wrong or {}).get(prefix, ()))
        for prefix in prefixes
    }


def grade_rows(directory, language, rows, *, due=DUE, files=None, **options):
    """Grade a right notebook for each of `rows`, unless `files` is given."""
    course = ClassFolder(directory, ASSIGNMENT + due, roster="")
    files = files or create_download(*(f"{row.name}_{n}" for n, row in enumerate(rows, 11)))
    course.grade(files, gradebook=write_worksheet(directory, language, rows, **options))
    return course


def read_grades(course):
    return [row[1] for row in course.read_filled_sheet()[1:]]


@in_every_format
def test_due_date_decides_without_late_flag(tmp_path, language):
    rows = [Row("Anna Lee"), Row("Bo Park", LATE)]
    assert read_grades(grade_rows(tmp_path, language, rows)) == ["100", "80"]


@in_every_language
@pytest.mark.parametrize(("is_late", "expected"), [(False, "100"), (True, "80")])
def test_late_flag_decides_without_due_date(tmp_path, language, is_late, expected):
    rows = [Row("Anna Lee", LATE, extension=EXTENDED), Row("Bo Park", LATE, is_late)]
    assert read_grades(grade_rows(tmp_path, language, rows, due="")) == ["100", expected]


@in_every_format
@pytest.mark.parametrize("status_suffix", [" -  - ", ""])
def test_extension_replaces_due_date(tmp_path, language, status_suffix):
    rows = [
        Row("Anna Lee", EXTENDED, extension=EXTENDED),
        Row("Bo Park", TOO_LATE, is_late=True, extension=EXTENDED),
        Row("Cy Young", LATE),
    ]
    course = grade_rows(tmp_path, language, rows, status_suffix=status_suffix)
    assert read_grades(course) == ["100", "80", "80"]


@in_every_format
def test_override_replaces_due_date_and_extension_replaces_override(tmp_path, language):
    rows = [
        Row("Anna Lee", EXTENDED, due_date=EXTENDED),
        Row("Bo Park", TOO_LATE, is_late=True, due_date=EXTENDED),
        Row("Cy Young", TOO_LATE, extension=TOO_LATE, due_date=EXTENDED),
        Row("Di Moon", LATE, is_late=True, due_date=ON_TIME),
    ]
    assert read_grades(grade_rows(tmp_path, language, rows)) == ["100", "80", "100", "80"]


def test_configured_due_date_applies_to_students_without_override(tmp_path):
    rows = [
        Row("Anna Lee", LATE, is_late=True, due_date=ON_TIME),
        Row("Bo Park", TOO_LATE, due_date=TOO_LATE),
    ]
    course = grade_rows(tmp_path, ENGLISH, rows, due="due = 2027-03-03T01:00:00")
    assert read_grades(course) == ["100", "100"]


def test_override_without_due_date_makes_score_wait(tmp_path):
    rows = [Row(name, due_date=ON_TIME) for name in ("Anna Lee", "Bo Park")]
    course = grade_rows(tmp_path, ENGLISH, [*rows, Row("Cy Young", LATE)])
    assert read_grades(course) == ["100", "100", ""]


@in_every_language
def test_draft_waits_until_accepted(tmp_path, language):
    rows = [Row("Anna Lee"), Row("Bo Park", is_draft=True), Row("Cy Young", is_draft=True)]
    course = grade_rows(tmp_path, language, rows)
    assert read_grades(course) == ["100", "", ""]
    assert "is a draft" in course.printed
    course.adjust("Bo Park,week1,on time,")
    course.grade(gradebook=tmp_path / "worksheet.csv")
    assert read_grades(course) == ["100", "100", ""]


def test_draft_and_late_flag_are_read_in_any_language(tmp_path):
    language = replace(GERMAN, submitted="已提交请评分", draft="草稿（未提交）", late="迟6 分钟")
    rows = [Row("Anna Lee", LATE, is_late=True), *[Row("Bo Park", is_draft=True)] * 2]
    records = [s.lms for s in read_gradebook(write_worksheet(tmp_path, language, rows)).students]
    assert [(r.is_late, r.is_draft) for r in records] == [(True, False), *[(False, True)] * 2]


@in_every_language
@pytest.mark.parametrize("field", ["submitted_at", "extension", "due_date"])
@pytest.mark.parametrize("text", ["03/02/2027, 23:59", "3.2.27 klo 23.59"])
def test_unreadable_date_makes_score_wait(tmp_path, language, field, text):
    on_time = Row("Anna Lee", due_date=ON_TIME)
    rows = [on_time, replace(on_time, name="Bo Park", **{field: text})]
    course = grade_rows(tmp_path, language, rows)
    assert read_grades(course) == ["100", ""]
    assert [row["week1"] for row in course.read_rows("term.csv", student="Bo Park")] == ["waiting"]


@in_every_language
def test_group_members_share_score_and_keep_own_extension(tmp_path, language):
    rows = [
        Row("Anna Lee", LATE, is_late=True, group="Lab 3/4: R&D"),
        Row("Bo Park", LATE, extension=EXTENDED, group="Lab 3/4: R&D"),
        Row("Cy Young", group="Default group"),
        Row("Di Moon", group="Default group"),
        Row("Ed Stone", is_draft=True, group="Team - A"),
    ]
    # Group 13 has the ID of a participant who is not in it.
    files = create_download("Lab 34 Ramp;D_13", "Default group", "Team - A_2")
    course = grade_rows(tmp_path, language, rows, files=files)
    assert read_grades(course) == ["80", "100", "100", "100", ""]
    assert "would not take this feedback page" in course.read_text("report.html")


@in_every_language
@pytest.mark.parametrize("is_anonymous", [False, True])
def test_participant_id_separates_namesakes_and_anonymous_students(
    tmp_path, language, is_anonymous
):
    name = language.participant.strip().replace("/", "") if is_anonymous else "김 민수"
    files = create_download(f"{name}_11", f"{name}_12", wrong={f"{name}_11": range(9)})
    rows = [Row(name), Row(name, LATE, is_late=True)]
    course = grade_rows(tmp_path, language, rows, files=files, is_anonymous=is_anonymous)
    assert read_grades(course) == ["0", "80"]


@in_every_format
@pytest.mark.parametrize("optional", [{}, {"workflow_state": "Released", "online_text": "2027011"}])
def test_regrade_uploads_three_columns_with_iso_date(tmp_path, language, optional):
    rows = [
        Row("Anna Lee", grade="50", graded_at=EXTENDED, **optional),
        Row("Bo Park", grade="50", graded_at=LATE, is_locked=True, **optional),
        Row("Cy Young", **optional),
    ]
    course = grade_rows(tmp_path, language, rows)
    assert read_grades(course) == ["50", "50", "100"]
    course.grade(gradebook=tmp_path / "worksheet.csv", replaces_scores=True)
    header = language.header.split("|")
    assert course.read_filled_sheet() == [
        [header[0], header[8], header[14]],
        [f"{language.participant}11", "100", "2027-03-03 13:05"],
        [f"{language.participant}12", "50", "2027-03-03 00:05"],
        [f"{language.participant}13", "100", "-"],
    ]


@pytest.mark.parametrize(
    ("setting", "offset"),
    [("", ""), ('timezone = "Asia/Seoul"', "+09:00"), ('timezone = "America/New_York"', "-05:00")],
)
def test_upload_date_has_offset_of_course_timezone(tmp_path, setting, offset):
    course = ClassFolder(tmp_path, setting, roster="")
    worksheet = write_worksheet(tmp_path, KOREAN, [Row("Anna Lee", graded_at=EXTENDED)])
    course.grade(create_download("Anna Lee_11"), gradebook=worksheet)
    assert course.read_filled_sheet()[1] == ["참가자11", "100", f"2027-03-03 13:05{offset}"]
    assert ("first set timezone" in course.printed) == (not setting)


@pytest.mark.parametrize("text", ["", "-", "Friday, 1 January", "2 March 2027", "03/02/2027 9:00"])
def test_parse_lms_date_rejects_partial_or_ambiguous_date(text):
    assert parse_lms_date(text) is None
