"""One assignment's marks, as its learners and the exports show them."""

import csv
import io

import pytest

from judge.courses import gradebook
from tests.web.campus import in_hours, submit
from tests.web.courses.test_course import NEARLY, submit_at
from tests.web.solutions import RIGHT, WRONG

ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section
"Ash, Ann",31,007,ann1,Lab A
"=Bell, Bob",32,008,bob1,Lab B
Cy,33,009,cy1,Lab B
"""
WEEK = "/api/teaching/assignments/1"


class Course:
    """Ann is 2 days late, Bob has partial credit, and Cy has not joined."""

    def __init__(self, campus):
        self.campus, self.prof = campus, campus.instructor()
        self.url = f"/api/teaching/courses/{campus.course_of(self.prof)}"
        self.prof.post(f"{self.url}/roster", json={"csv": ROSTER, "apply": True})
        links = self.prof.post(f"{self.url}/links", json={}).json()["links"]
        self.ids = {link["name"][-3:]: link["id"] for link in links}
        self.bob, self.ann = campus.member("bob"), campus.member("ann")
        for client, link in zip((self.bob, self.ann), links, strict=False):
            client.post("/api/courses/join", json={"invitation": link["url"].rpartition("/")[2]})
        submit_at(campus, self.bob, NEARLY, -40)
        self.terms = {"title": "Final Score", "problems": ["double"], "max_attempts": 2}
        self.terms |= {"opens_at": in_hours(-50).isoformat(), "due_at": in_hours(-30).isoformat()}
        scoring = {"points": {"1": 10}, "partial_credit": ["double"]}
        late = {"late_hours": 48, "late_penalty": 12.5}
        self.prof.post("/api/teaching/assignments", json=self.terms | scoring | late)
        self.told = submit(self.ann, RIGHT).json()["assignments"][0]["note"]

    def export(self, format):
        answer = self.prof.get(f"{self.url}/gradebook.csv?format={format}")
        return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))


@pytest.fixture
def course(host):
    return Course(host())


def own_mark(client):
    return client.get("/api/assignments").json()[0]["problems"][0]


def test_a_learner_sees_how_their_mark_came_about(course):
    assert course.told == "It counts for “Final Score”, 2 days late, which takes off 25%."
    assert own_mark(course.ann)["explanation"] == [
        "The best Submit was accepted: 10 of 10 points.",
        "It was 2 days late, which takes off 25%: 7.5.",
    ]
    assert own_mark(course.bob)["explanation"] == [
        "The best Submit passed 4 of 5 cases, with partial credit: 8 of 10 points."
    ]
    mark = f"{WEEK}/people/{course.ids['Ann']}/marks/double"
    course.prof.put(mark, json={"points": 9, "comment": "<b>Ill</b>"})
    page = course.ann.get("/assignments/1").text
    assert "prof set the mark to 9, which stands instead: “&lt;b&gt;Ill" in page
    course.prof.delete(mark)
    record = course.ann.get("/api/assignments/1/changes").json()
    assert [(each["was"], each["points"], each["made_by"]) for each in record] == [
        (9, 7.5, "prof"),
        (7.5, 9, "prof"),
        (0, 7.5, "ann"),
    ]
    assert [each["points"] for each in course.bob.get("/api/assignments/1/changes").json()] == [8]


def test_an_edit_keeps_what_it_leaves_out_and_a_deletion_can_be_undone(course):
    before = course.export("spreadsheet")
    assert course.prof.put(WEEK, json=course.terms).json()["points"] == {"pack:double": 10}
    course.prof.delete(WEEK)
    assert course.ann.get("/api/assignments").json() == []
    assert len(course.export("spreadsheet")[0]) < len(before[0])
    course.prof.post(f"{WEEK}/restore")
    assert course.export("spreadsheet") == before


def test_a_late_penalty_takes_off_no_more_than_all(course):
    course.prof.put(WEEK, json=course.terms | {"late_penalty": 60})
    [mark] = course.ann.get("/api/assignments").json()[0]["problems"]
    assert (mark["days_late"], mark["points"]) == (2, 0)
    assert "takes off 100%" in mark["explanation"][1]


def test_code_that_crashed_shows_its_verdict_and_no_count_of_cases(course):
    course.prof.put(WEEK, json=course.terms | {"opens_at": in_hours(-35).isoformat()})
    submit(course.bob, "def double(values):\n    raise ValueError")
    assert "Runtime error" in course.bob.get("/assignments").text


def test_practice_uses_no_attempt_of_a_later_extension(course):
    course.prof.put(WEEK, json=course.terms | {"late_hours": 0})
    assert [submit(course.bob, WRONG).status_code for _ in range(3)] == [200] * 3
    extension = {"section": "Lab B", "due_at": in_hours(1).isoformat(), "extra_attempts": 1}
    for part in ("due_at", "extra_attempts"):  # The second must not undo the first.
        body = {"section": "Lab B", part: extension[part]}
        assert course.prof.post(f"{WEEK}/extensions", json=body).status_code == 201
    assert own_mark(course.bob)["attempts_left"] == 2
    assert [submit(course.bob, RIGHT).status_code for _ in range(3)] == [200, 200, 403]
    assert own_mark(course.bob)["points"] == 10
    [anns] = course.ann.get("/api/assignments").json()
    assert (anns["state"], anns["max_attempts"]) == ("closed", 2)
    assert course.export("canvas")[3][-1] == "Final Score: 1 problem solved too late to count."

    for fault, cause in [
        ({"section": "Lab C"}, "no such section"),
        ({"person": course.ids["Ann"]}, "Give one of them"),
        ({"due_at": in_hours(-31).isoformat()}, "must come after"),
        ({"due_at": None, "extra_attempts": 0}, "Give a later due time"),
    ]:
        assert (
            cause in course.prof.post(f"{WEEK}/extensions", json=extension | fault).json()["error"]
        )


def test_the_exports_have_the_shapes_that_canvas_and_moodle_read(course):
    code = course.prof.post(f"{course.url}/code").json()["code"]
    course.campus.assign(opens=1, due=2, course=1, problem="column-sums")
    course.prof.put(WEEK, json=course.terms | {"max_attempts": None})
    # Canvas would give this account's mark to Cy, by the login or by the name.
    course.campus.member("cy1", full_name="Cy").post("/api/courses/join", json={"code": code})
    everyone = [each["id"] for each in course.prof.get(f"{course.url}/people").json()]
    course.prof.post(f"{course.url}/admit", json={"people": everyone})
    late = "2 days late, 2.5 points taken off."
    who = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert course.export("canvas") == [
        [*who, "Final-Score", "Late work (already in the Final Score)"],
        ["    Points Possible", "", "", "", "", "10", "(read only)"],
        ["'=Bell, Bob", "32", "008", "bob1", "Lab B", "8", ""],
        ["Ash, Ann", "31", "007", "ann1", "Lab A", "7.5", f"Final Score: {late}"],
        ["Cy", "33", "009", "cy1", "Lab B", "", ""],
    ]
    assert course.export("moodle") == [
        [
            "Full name",
            "ID number",
            "Email address",
            "Username",
            "Final Score",
            "Final Score (feedback)",
        ],
        ["'=Bell, Bob", "008", "", "bob1", "8", ""],
        ["Ash, Ann", "007", "", "ann1", "7.5", late],
        ["Cy", "009", "", "cy1", "-", ""],
    ]
    sheet = course.export("spreadsheet")
    assert [row[1] for row in sheet[1:]] == ["bob", "ann", "", "cy1"]
    assert sheet[2][6:] == ["7.5", "7.5", "2", "2.5", late, "7.5"]


def test_a_large_total_keeps_its_hundredths(host, catalog):
    campus = host(["builtin"])
    prof = campus.instructor()
    campus.member("ann")
    slugs = [each.slug for each in catalog.summaries()[:13]]
    terms = {"title": "All", "problems": slugs, "points": dict.fromkeys(slugs, 999.99)}
    times = {"opens_at": in_hours(-1).isoformat(), "due_at": in_hours(1).isoformat()}
    prof.post("/api/teaching/assignments", json=terms | times)
    assert "12999.87" in prof.get("/teaching/assignments/1").text


def test_the_gradebook_has_pages_sections_and_a_search(course, monkeypatch):
    monkeypatch.setattr(gradebook, "PAGE_SIZE", 2)

    def points(query):
        rows = course.prof.get(f"{course.url}/gradebook?{query}").json()["rows"]
        return [(row["person"]["login"], row["points"]) for row in rows]

    assert points("") + points("page=2") == [("bob1", 8), ("ann1", 7.5), ("cy1", 0)]
    assert points("section=Lab B") == [("bob1", 8), ("cy1", 0)]
    assert points("q=ANN ash") == [("ann1", 7.5)]
