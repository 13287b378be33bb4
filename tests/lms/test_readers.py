"""Reading a roster."""

import pytest

from course_tools.lms.readers import read_roster
from course_tools.models import LmsRecord, Student
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
from tests.submission_factory import create_zip


def parse_roster(tmp_path, text, encoding="utf-8"):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "class.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(
    "text",
    [
        'id,name\ns01,"Lee, Anna"\ns02,김민수',
        "sep=;\r\nName ;ID\r\nLee, Anna;s01\r\n;\r\n 김민수;s02\r\n",
        "통계학 1\t\n\n학번\t이름\ns01\tLee,  Anna\ns02\t김민수\n",
        'id,name,year,fee,major\ns01,"Lee, Anna",1,20,art\ns02,김민수,2,20,law\n',
    ],
)
def test_roster_is_read_in_any_encoding_and_dialect(tmp_path, text, encoding):
    students = parse_roster(tmp_path, text, encoding).students
    assert [(each.id, each.name) for each in students] == [("s01", "Lee, Anna"), ("s02", "김민수")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\n1,Kim\n\n01,Lee\n", "class.csv, line 4: Line 2 has the same id: 01"),
        ("id,name\n1,Kim\n,Lee\n", "line 3: Each student needs"),
        ("id,name\n2.02712E+11,Kim\n", "line 2: Excel has rounded"),
        ("id,name\n1,Lee, Anna\n", "line 2: There are more cells"),
        ('id,name\n1,"Kim\n2,Lee\n', "line 2: A quotation mark"),
        ("1,Kim\n2,Lee\n", 'class.csv: A roster needs a header with the columns "id" and "name"'),
        ("id,name\n", "students below it"),
    ],
)
def test_invalid_roster_raises_with_line_number(tmp_path, text, message):
    with pytest.raises(CourseError, match=message):
        parse_roster(tmp_path, text)


def test_students_are_found_by_name_id_or_email(tmp_path):
    roster = parse_roster(
        tmp_path, "id,name,email\n0271.0,Anna Lee,alee@example.org\n272,Bo Lee,\n"
    )
    for text in ("LEE anna", "271", "alee", "alee@example.org"):
        assert roster.find(text) == {roster.students[0]}
    assert roster.find("Lee") == set()


def test_join_matches_by_id_then_name_never_by_row_number():
    def create_row(number, name, *aliases):
        return Student(
            str(number), aliases[0], name, aliases, lms=LmsRecord("canvas", aliases[-1], number)
        )

    sheet = [
        create_row(1, "김민수", "2701", "71"),
        create_row(2, "김민수", "2702", "72"),
        create_row(3, "Oh, Cy", "1"),
    ]
    listed = [("2702", "Minsu Kim"), ("1", "Anna Lee"), ("2", "Cy Oh")]
    roster = Roster(Student(name, number, name, (number,)) for number, name in listed).join(sheet)
    assert [(each.name, each.lms and each.lms.user_id) for each in roster.students] == [
        ("Minsu Kim", "72"),
        ("Anna Lee", None),
        ("Cy Oh", "1"),
        ("김민수", "71"),
    ]


@pytest.mark.parametrize(
    "names",
    [["Şükrü Çağlar", "Gökçe Gül"], ["Zoë"], ["Nguyễn Văn Ân"], ["홍철"], ["李明"], ["Иван Ёж"]],
)
def test_valid_utf8_without_bom_is_read_as_utf8(tmp_path, names):
    text = "id,name\n" + "".join(f"{n},{name}\n" for n, name in enumerate(names, 1))
    assert [student.name for student in parse_roster(tmp_path, text).students] == names


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Student ID,Last Name,First Name,Email\n2711,Lee,Anna,alee@example.org", "Anna Lee"),
        ("Last Name,First Name,Username,Student ID\nLee,Anna,alee,2711", "Anna Lee"),
        ("OrgDefinedId,Username,Last Name,First Name\n#2711,#alee,Lee,Anna", "Anna Lee"),
        ("First name,Surname,ID number,Email address\nAnna,Lee,2711,alee@example.org", "Anna Lee"),
        ("Full Name,Email,SID\nAnna Lee,alee@example.org,2711", "Anna Lee"),
        ("id,first_name,last_name,email\n2711,Anna,Lee,alee@example.org", "Anna Lee"),
        ("순번,학과,학번,성명,이메일\n1,통계학과,2711,이안나,alee@example.org", "이안나"),
        ("학번,성,이름,이메일\n2711,이,안나,alee@example.org", "이안나"),
    ],
)
def test_registrar_export_is_read(tmp_path, text, name):
    roster = parse_roster(tmp_path, text)
    assert [(student.id, student.name) for student in roster.find("alee")] == [("2711", name)]


@pytest.mark.parametrize("cell", ["'0271", "’0271", '="0271"', '"=""0271"""', "#0271", "0271.0"])
def test_id_wrapper_is_removed(tmp_path, cell):
    assert parse_roster(tmp_path, f"id,name\n{cell},Anna Lee").students[0].id == "0271"


def create_workbook(rows):
    def format_cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    data = "".join(f"<row>{''.join(map(format_cell, row))}</row>" for row in rows)
    relation = '<Relationships><Relationship Id="r1" Type="{}/{}" Target="{}"/></Relationships>'
    return create_zip(
        {
            "_rels/.rels": relation.format(relations, "officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{relations}"><sheets>'
            '<sheet name="Roster" sheetId="1" r:id="r1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relation.format(
                relations, "worksheet", "worksheets/sheet1.xml"
            ),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{data}</sheetData></worksheet>",
        }
    )


def test_xlsx_roster_is_read_with_numeric_and_text_ids(tmp_path):
    rows = [["Statistics 1"], ["학번", "성명"], [202710110001, "김민수"], ["0272", "Gökçe Gül"]]
    (path := tmp_path / "roster.xlsx").write_bytes(create_workbook(rows))
    actual = [(student.id, student.name) for student in read_roster(path).students]
    assert actual == [("202710110001", "김민수"), ("0272", "Gökçe Gül")]


def test_damaged_xlsx_raises(tmp_path):
    (path := tmp_path / "roster.xlsx").write_bytes(create_workbook([["id", "name"]])[:-40])
    with pytest.raises(CourseError, match="roster.xlsx"):
        read_roster(path)
