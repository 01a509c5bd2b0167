import pytest

from judge.courses.roster_file import read_roster
from judge.errors import UserError
from tests.web.campus import sign_up

CANVAS = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Week 1 (4821),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Müller, Zoë",301,00417,zmuller,Lab A,9.00,90.00
"O'Neil, Al",302,00418,aoneil,Lab B,,
"Student, Test",999,,3f9a1c,Lab A and Lab B,,
"""
ZOE = {"name": "Müller, Zoë", "section": "Lab A", "student_id": "00417", "email": "zoe@example.org"}
PLAIN = 'Name,Student ID,Email,Section\n"Müller, Zoë",00417,zoe@example.org,Lab A\n'


def people_in(text):
    roster = read_roster(text)
    assert roster.faults == []
    return [row.values for row in roster.rows]


def test_canvas_gradebook():
    first, second = people_in(CANVAS)
    identifiers = {"student_id": "00417", "canvas_id": "301", "login": "zmuller"}
    assert first == {"name": "Müller, Zoë", "section": "Lab A"} | identifiers
    assert second["name"] == "O'Neil, Al"
    assert read_roster(CANVAS).skipped == ["Row 6: this is Canvas's test student."]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("417", "417.0"),
        PLAIN.replace("ü", "u\u0308") + PLAIN.partition("\n")[0],
        "\ufeffNAME;STUDENT_ID;E-MAIL;SECTION;;\r\n;;;;;\r\n"
        "Müller, Zoë;00417;zoe@example.org;Lab A;;\r\n",
        "sep=;\nClass list, autumn\n\nname;id;email;section\n"
        "Müller, Zoë;00417;zoe@example.org;Lab A",
        "Name\tStudent ID\tEmail\tSection\n Müller,\xa0Zoë \t00417\tzoe@example.org\tLab A\n",
        # Moodle's participants, and its upload format, in which a teacher is passed over.
        '\ufeff"First name","Last name","ID number","Email address",Groups\n'
        'Zoë,Müller,00417,zoe@example.org,"Lab A"\n',
        "firstname,lastname,idnumber,email,group1,role1\n"
        "Zoë,Müller,00417,zoe@example.org,Lab A,student\n"
        "T,Cher,1,t@example.org,,editingteacher\n",
    ],
)
def test_a_file_as_people_save_it_gives_the_same_learner(text):
    assert people_in(text) == [ZOE]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Li, Bo,5,bo@example.org,Lab A", "it has 5 cells, and the headings have 4"),
        ("Total,,,", "it has no ID, login or email address"),
        ("Bo,1.23457E+11,,", "a spreadsheet rounded the student ID"),
        ("B\ufffd,5,,", "Choose the file's encoding"),
        ("Bo,5,Lab A,", "Lab A is not an email address"),
        ("B\0o,5,,", "can't be shown"),
    ],
)
def test_what_is_ambiguous_names_its_row(row, cause):
    [fault] = read_roster(f"{PLAIN}\n{row}\n").faults
    assert fault.startswith("Row 4: ") and cause in fault


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Zoë,zoe@example.org\n", "No row names the columns"),
        ("Email,Name,email\na@b,A,c@d", "Row 1: two columns are headed Email"),
        (f'{PLAIN}"Li, Bo,5,,\nAl,6,,\n', "Row 3 can't be read"),
        ("Email\n", "no learners below"),
        ("ID\n" + "1\n" * 5001, "up to 5,000 rows"),
    ],
    ids=range(5),
)
def test_what_is_no_roster_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        read_roster(text)


class Course:
    def __init__(self, campus):
        self.prof = campus.instructor()
        self.id = campus.course_of(self.prof)
        self.url = f"/api/teaching/courses/{self.id}"

    def send(self, text, **options):
        return self.prof.post(f"{self.url}/roster", json={"csv": text, **options}).json()

    def changes(self, text, **options):
        preview = self.send(text, **options)
        assert self.send(text, apply=True, **options) == preview
        return [(each["action"], each["name"]) for each in preview["changes"]]

    def learners(self):
        everyone = self.prof.get(f"{self.url}/people").json()
        return [each for each in everyone if each["role"] == "learner"]


def test_importing_again_changes_only_what_changed(campus):
    course = Course(campus)
    course.send(CANVAS)
    assert course.learners() == []
    assert course.changes(CANVAS) == [("add", "Müller, Zoë"), ("add", "O'Neil, Al")]
    zoe, al = course.learners()
    assert course.changes(CANVAS.replace("00417", "417").replace("aoneil", "AONeil")) == []

    moved = PLAIN.replace("Lab A", "Lab B")
    assert course.changes(moved) == [("change", "Müller, Zoë"), ("absent", "O'Neil, Al")]
    assert course.learners() == [zoe | {"section": "Lab B", "email": "zoe@example.org"}, al]
    assert course.changes(moved, remove_absent=True) == [("remove", "O'Neil, Al")]
    assert course.changes(CANVAS) == [("change", "Müller, Zoë"), ("restore", "O'Neil, Al")]

    before = course.learners()
    for rows, cause in [
        ("5,new\n00417,aoneil", "Row 3: it fits both Müller, Zoë and O'Neil, Al"),
        ("5,zmuller", "Row 2: it fits Müller, Zoë, whose student ID here is 00417"),
        ("5,new\n5,newer", "Row 3: its student ID, 5, is also in row 2"),
        ("00417,\n,zmuller", "Row 3: it fits Müller, Zoë, as row 2 does"),
    ]:
        assert cause in course.send(f"Student ID,Login\n{rows}", apply=True)["error"]
    assert course.learners() == before


def test_a_row_gives_nobody_an_account_and_no_account_a_place(host):
    campus = host()
    course, stranger = Course(campus), campus.browser()
    sign_up(stranger, "zmuller")
    course.changes(CANVAS, match_usernames=True)
    assert stranger.get("/api/courses").json() == []
    assert course.prof.get("/teaching/learners/zmuller").status_code == 404

    code = course.prof.post(f"{course.url}/code").json()["code"]
    stranger.post("/api/courses/join", json={"code": code})
    assert course.changes(CANVAS) == []
    joined = [(each["username"], each["student_id"]) for each in course.learners()]
    assert joined == [("", "00417"), ("", "00418"), ("zmuller", "")]
    assert [each["status"] for each in stranger.get("/api/courses").json()] == ["waiting"]


def test_accounts_are_matched_with_rows_when_staff_say_so(campus):
    course = Course(campus)
    code = course.prof.post(f"{course.url}/code").json()["code"]
    for name in ("zmuller", "al"):
        campus.member(name).post("/api/courses/join", json={"code": code})
    changes = course.changes(CANVAS, match_usernames=True)
    assert changes == [("match", "Müller, Zoë"), ("add", "O'Neil, Al"), ("absent", "al")]

    al, zoe, row = course.learners()
    week = campus.assign(course=course.id)
    mark = f"/api/teaching/assignments/{week.id}/people/{row['id']}/marks/double"
    course.prof.put(mark, json={"points": 1, "comment": "On paper."})
    for person, status in ((zoe, 400), (al, 200)):
        matched = course.prof.post(
            f"{course.url}/people/{person['id']}/match", json={"row": row["id"]}
        )
        assert matched.status_code == status
    assert [(each["username"], each["canvas_id"]) for each in course.learners()] == [
        ("zmuller", "301"),
        ("al", "302"),
    ]
    assert campus.signed_in("al").get("/api/assignments").json()[0]["points"] == 1
