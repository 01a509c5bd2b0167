"""Bug hunts and labs in an assignment."""

import pytest

from judge.models.assignment import PointScale
from tests.hunts.doubling import add_mistakes, mended, without_tripling
from tests.labs import support as labs
from tests.web.campus import DOUBLE, PASSWORD, in_hours, submit
from tests.web.solutions import RIGHT, edit

URL = "/api/teaching/assignments"


def terms(problem, **more):
    times = {"opens_at": in_hours(-1).isoformat(), "due_at": in_hours(1).isoformat()}
    scoring = {"points": {problem: 10}, "partial_credit": [problem]}
    return {"title": "Week 1", "problems": [problem], **times, **scoring, **more}


def own_mark(client):
    return client.get("/api/assignments").json()[0]["problems"][0]


def own_hunt(client):
    return "/api" + client.get("/assignments/1/hunts/double").headers["location"]


def test_each_learner_has_their_own_hunt_and_nobody_elses(pack, host):
    add_mistakes(pack, open_references=False)
    campus = host()
    prof, learners = campus.instructor(), [campus.member(f"u{number}") for number in range(4)]
    for fault, cause in [
        ({"hunts": {"double": 3}}, "Ask for up to 2"),
        ({"hunts": {"column-sums": 1}}, "not one of the assignment's"),
        ({"problems": ["double.hunt-abcd"]}, "Name a hunt's problem"),
        ({"full_points_at": {"double": 1}}, "not a lab"),
    ]:
        assert cause in prof.post(URL, json=terms("double") | fault).json()["error"]
    prof.post(URL, json=terms("double", hunts={"double": 1}))

    hunts = [own_hunt(each) for each in learners]
    assert len(set(hunts)) == 2  # All that there are.
    ann, own = learners[0], hunts[0]
    [other] = set(hunts) - {own}
    asked = ann.post("/api/hunts", json={"problem": "double", "bugs": 2, "seed": 5}).json()
    assert (own_hunt(ann), asked["key"]) == (own, own_mark(ann)["hunt"])
    assert [ann.get(each).status_code for each in (own, other)] == [200, 403]
    assert [prof.get(each).status_code for each in (own, other)] == [200, 200]
    for part in ("/reference", "/hints/1"):
        assert ann.put(own + part).status_code in (403, 404)
    assert ann.get(own).json()["hint_count"] == 0
    page = ann.get(own.removeprefix("/api")).text
    assert ("Go to the problem itself" in page, "Copy the link" in page) == (True, False)

    assert submit(ann, RIGHT).json()["assignments"] == []
    assert "Open your hunt" in ann.get("/problems/double").text
    assert ann.post(f"{own}/submit", json={"code": RIGHT}).json()["assignments"][0]["counts"]
    assert own_mark(ann)["points"] == 10

    # A bug of hers is gone from the problem, so she gets another hunt, and keeps her mark.
    for name in ("tripled", "backwards"):
        edit(pack / "001-double" / "mistakes.toml", f'"{name}"', f'"{name} again"')
    assert ann.get(own_hunt(ann)).status_code == 200
    assert (own_hunt(ann) != own, own_mark(ann)["points"]) == (True, 10)


def test_a_hunt_earns_points_for_each_bug_mended_and_has_its_cap(pack, each_database, host):
    add_mistakes(pack)
    campus = host()
    prof, ann = campus.instructor(), campus.member("ann")
    prof.post(URL, json=terms("double", hunts={"double": 2}, max_attempts=2))
    hunt = own_hunt(ann)
    code = ann.get(f"{hunt}/draft").json()["code"]
    assert "only in your bug hunt" in submit(ann, mended(code)).json()["error"]
    assert ann.post(f"{DOUBLE}/run", json={"code": RIGHT}).status_code == 200

    assert ann.post(f"{hunt}/submit", json={"code": code}).json()["passed"] > 0
    assert own_mark(ann)["points"] == 0
    ann.post(f"{hunt}/submit", json={"code": without_tripling(code)})
    told = "The best Submit left 1 of 2 bugs, with partial credit: 5 of 10 points."
    assert own_mark(ann)["explanation"] == [told]
    assert ann.post(f"{hunt}/submit", json={"code": mended(code)}).status_code == 403
    assert [each["points"] for each in ann.get("/api/assignments/1/changes").json()] == [5]

    campus.course_of(prof)  # Staff now see only the Submits that belong to an assignment.
    page = prof.get("/teaching/learners/ann?problem=pack:double").text
    assert (page.count("Bug hunt: Double"), "1 bug left" in page) == (2, True)
    ann.post("/api/account/delete", json={"password": PASSWORD})
    assert prof.get("/api/teaching/courses/1/gradebook").json()["rows"][0]["points"] == 5


def test_a_labs_score_becomes_points(pack, host):
    labs.write_lab(pack)
    campus = host()
    prof, ann = campus.instructor(), campus.member("ann")
    prof.post(URL, json=terms("beans"))

    def points_after(code):
        ann.post("/api/problems/beans/submit", json={"code": code})
        return own_mark(ann)["points"]

    two_wrong = labs.model("y = (X[:, 0] > 5) * 1\ny[:2] = 1 - y[:2]\nreturn y")
    assert [points_after(code) for code in ("def", labs.STARTER, two_wrong)] == [0, 0, 6.25]
    told = "The best Submit scored 0.75, where 0.5 earns nothing and 0.9 all: 6.25 of 10 points."
    assert own_mark(ann)["explanation"] == [told]
    prof.put(f"{URL}/1", json=terms("beans", full_points_at={"beans": 1}))
    prof.put(f"{URL}/1", json=terms("beans", title="The score stays"))
    assert own_mark(ann)["points"] == 5
    refused = prof.put(f"{URL}/1", json=terms("beans", full_points_at={"beans": 0.5}))
    assert "a better score than 0.5" in refused.json()["error"]
    prof.put(f"{URL}/1", json=terms("beans", partial_credit=[]))
    assert [own_mark(ann)["points"], points_after(labs.RIGHT)] == [0, 10]
    assert "Scored 1" in prof.get("/teaching/assignments/1").text


@pytest.mark.parametrize(("error", "share"), [(90, 0), (80, 0), (65, 0.75), (60, 1), (10, 1)])
def test_where_lower_is_better_so_are_the_points(error, share):
    assert PointScale(zero_at=80, full_at=60).share_at(error) == share
