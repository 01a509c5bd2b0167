"""Mock interviews, and where plans and interviews go with their owner."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from judge.store.quotas import ROW_BYTES, room_of
from judge.store.study_tables import followed_plans, interviews
from tests.hunts.doubling import add_mistakes, mended
from tests.store.samples import ACCEPTED, WRONG, add_judged
from tests.study.support import DIAGNOSIS, LOOP_FREE, LOOPING, NO_BIAS, add_study
from tests.web.calls import BODY, path_of, routes_of, send
from tests.web.campus import DOUBLE, PASSWORD, sign_in, submit
from tests.web.solutions import RIGHT

LINEAR = "/api/problems/linear-predictions"


@pytest.fixture
def pack(pack):
    return add_study(pack)


def begin(client, **settings):
    """The interview, and the routes of its problem and of its hunt."""
    interview = client.post("/api/interviews", json=settings).json()
    names = dict.fromkeys(task["problem"] for task in interview["tasks"])
    return interview, *(f"/api/problems/{name}" for name in names)


def pass_time(server, **time):
    server.site.clock = lambda: datetime.now(UTC) + timedelta(**time)


def test_an_interview_keeps_its_time_and_ends_in_a_review(campus):
    ann = campus.member("ann")
    ann.put(f"{LINEAR}/draft", json={"code": "# mine", "revision": 0})
    interview, problem, hunt = begin(ann, minutes=20)
    assert [task["kind"] for task in interview["tasks"]] == ["solve", "vectorise", "hunt"]
    assert ann.get(f"{problem}/draft").json()["code"] == ann.get(problem).json()["starter"]

    wrong = ann.post(f"{problem}/submit", json={"code": NO_BIAS}).json()
    assert (wrong["verdict"], wrong["diagnosis"]) == ("wrong_answer", None)
    assert ann.post(f"{problem}/submit", json={"code": LOOPING}).json()["loop_free"] is False
    code = ann.get(hunt).json()["starter"]
    assert ann.post(f"{hunt}/submit", json={"code": code}).json()["hunt"]["remaining"] == 2
    pass_time(campus.server, minutes=15)
    again = ann.post("/api/interviews", json={"minutes": 100}).json()
    assert (again["id"], again["done"], again["next_steps"]) == (interview["id"], 1, [])
    assert 0 < again["seconds_left"] <= 300

    pass_time(campus.server, minutes=20)
    review = ann.get("/api/interviews/latest").json()
    solved, follow_up, hunted = review["tasks"]
    assert re.fullmatch(r"Done at \d:\d\d, in 2 Submits.", solved["outcome"])
    assert [DIAGNOSIS in each["says"] for each in solved["mistakes"]] == [True]
    assert follow_up["outcome"] == "Your accepted code still loops."
    assert "still had 2 bugs" in hunted["outcome"]
    assert {bug["name"] for bug in hunted["bugs"]} == {"tripled", "backwards"}
    steps = [step["kind"] for step in review["next_steps"]]
    assert steps == ["vectorise", "hunt", "solve", "interview"]
    assert DIAGNOSIS in ann.get(f"/api/submissions/{wrong['id']}").json()["diagnosis"]
    assert ann.get(f"{LINEAR}/draft").json()["code"] == "# mine"

    pass_time(campus.server)
    ended = ann.post("/api/interviews/latest/end").json()
    ann.post(f"{hunt}/submit", json={"code": mended(code)})
    late = ann.post("/api/interviews/latest/end").json()
    assert (late["ends_at"], late["done"]) == (ended["ends_at"], 1)
    assert late["tasks"][2]["outcome"] == "Done after the interview had ended."


def test_no_route_helps_during_an_interview(host):
    campus = host()
    ann, bob = campus.member("ann"), campus.member("bob")
    linear = campus.server.catalog.find("linear-predictions")
    ann.post(f"{LINEAR}/submit", json={"code": LOOPING + "  # written before"})
    ann.put(f"{LINEAR}/draft", json={"code": "# written before", "revision": 0})
    ann.put(f"{LINEAR}/hints/1")
    _, problem, hunt = begin(ann)
    own = problem.rpartition("/")[2]
    hint, lesson = (
        re.search(r"[A-Za-z ]{25}", text)[0] for text in (linear.hints[0], linear.lesson)
    )
    helps = ["written before", DIAGNOSIS, "weight * feature", hint, lesson, "reverse> order"]
    body = BODY | {"code": NO_BIAS, "args": {"X": "[[1]]", "w": "[70]", "b": "707"}, "bugs": 1}

    def help_given(client):
        texts = [client.get(f"/api/submissions?problem={n}").text for n in (own, linear.slug)]
        for method, route in sorted(routes_of(campus.server)):
            if re.match(r"/api/(account|session|openapi)|/licences|.*/end$", route):
                continue
            names = [linear.slug, own, hunt.rpartition("/")[2]] if "{name}" in route else [""]
            for name in names:
                path = path_of(route).replace("double", name or "double")
                sent = body if method in ("POST", "PUT") else None
                texts.append(send(client, method, path, sent).text)
        texts += [client.get(f"/api/submissions/{number}").text for number in range(1, 9)]
        return [each for each in [*helps, '"expected":[777'] if each in "".join(texts)]

    assert help_given(ann) == []
    assert ann.get("/problems/double").headers["location"].startswith("/interviews/")
    assert DIAGNOSIS in bob.post(f"{LINEAR}/run", json={"code": NO_BIAS}).text
    ann.post("/api/interviews/latest/end")
    assert len(help_given(ann)) == len(helps) + 1


def test_a_closed_problem_shows_through_no_plan_interview_or_practice(host):
    campus = host()
    ann = campus.member("ann")
    owner = campus.store.accounts.named("ann").id
    for result in (WRONG, WRONG, WRONG, ACCEPTED):
        add_judged(campus.store, owner, campus.server.catalog.find("double"), "", result)
    ann.put("/api/plans/warm-up", json={})
    interview, _, hunt = begin(ann)
    ann.post("/api/interviews/latest/end")
    pass_time(campus.server, days=4)
    paths = ["/", "/plans", "/plans/warm-up", f"/interviews/{interview['id']}", "/api/today"]
    paths += ["/api/plans/warm-up", "/api/practice", "/api/interviews", "/api/interviews/latest"]

    def showing_it():
        return [path for path in paths if re.search('[/"]double|Double', ann.get(path).text)]

    assert showing_it() == paths
    campus.assign(opens=1, due=2)
    assert showing_it() == []
    assert {ann.get(path).status_code for path in (hunt, f"{DOUBLE}.practice-1")} == {404}
    assert "double" not in str(begin(ann))


def test_a_plan_of_hunts_has_its_pages_while_they_are_all_closed(pack, host):
    (pack / "bugs.plan.toml").write_text('title = "B"\n[[day]]\ntitle = "One"\nhunt = ["double"]')
    add_mistakes(pack, open_references=False)
    ann = host().member("ann")
    assert ann.put("/api/plans/bugs", json={}).json()["total"] == 0
    assert [ann.get(path).status_code for path in ("/", "/plans", "/plans/bugs")] == [200] * 3


def test_a_round_is_no_way_past_an_assignment(host):
    campus = host()
    ann = campus.member("ann")
    assert ann.post(f"{DOUBLE}.practice-1/submit", json={"code": RIGHT}).status_code == 200
    campus.assign(cap=1)
    campus.assign(problem="linear-predictions")
    for name in ("double.practice-1", " 1 .interview-a ", "pack:double.practice-2"):
        assert ann.post(f"/api/problems/{name}/submit", json={"code": RIGHT}).status_code == 403
    assert [task["title"] for task in begin(ann)[0]["tasks"]] == ["Column sums"]


def test_plans_and_interviews_go_wherever_their_owners_work_goes(campus, monkeypatch):
    ann, guest, store = campus.member("ann"), campus.browser(), campus.store
    owner = store.accounts.named("ann").id
    ann.put("/api/plans/warm-up", json={})
    room = room_of(store.database, owner)
    by = (datetime.now(UTC) + timedelta(9)).date().isoformat()
    guest.put("/api/plans/warm-up", json={"ready_by": by})
    # A Run that expires takes with it a guest who has nothing else.
    run = guest.post(f"{DOUBLE}/run", json={"code": RIGHT}).json()["id"]
    with monkeypatch.context() as patch:
        patch.setattr("judge.store.runs.KEPT_FOR", timedelta())
        store.runs.expire()
    assert guest.get(f"/api/submissions/{run}").status_code == 404
    interview, problem, _ = begin(guest)

    assert sign_in(guest, "ann", keep_guest_work=True).status_code == 200
    today = ann.get("/api/today").json()
    assert today["interview"]["id"] == interview["id"]
    assert today["plans"][0]["schedule"]["ready_by"] == by
    assert room - room_of(store.database, owner) == 2 * ROW_BYTES  # It, and the hunt's reference.
    ann.post(f"{problem}/submit", json={"code": LOOP_FREE})
    review = ann.post("/api/interviews/latest/end").json()
    submit(ann, RIGHT)
    assert (review["done"], ann.get("/api/plans/warm-up").json()["done"]) == (2, 2)

    bob, archive = campus.member("bob"), ann.get("/api/export").json()
    for _ in range(2):
        assert bob.post("/api/import", json=archive).json()["notes"] == []
    for path in ("/api/plans/warm-up", "/api/interviews", "/api/interviews/latest"):
        assert bob.get(path).json() == ann.get(path).json()
    archive["interviews"][0] |= {"id": "f", "ends_at": "2999-01-01T00:00:00Z"}
    bob.post("/api/import", json=archive)
    assert [each["seconds_left"] for each in bob.get("/api/interviews").json()] == [0, 0]

    for client in (ann, bob):
        client.post("/api/account/delete", json={"password": PASSWORD})
    assert [store.database.rows(select(table)) for table in (followed_plans, interviews)] == [
        [],
        [],
    ]


def test_a_dismissal_goes_with_its_owners_work_until_the_round_is_solved(campus):
    ann, bob, guest = campus.member("ann"), campus.member("bob"), campus.browser()
    for client in (ann, guest):
        client.put(f"{DOUBLE}/reference")
        submit(client, RIGHT)
    assert guest.delete("/api/practice/double.practice-1").json() == []
    assert len(ann.get("/api/practice").json()) == 1
    sign_in(guest, "ann", keep_guest_work=True)
    for _ in range(2):
        assert bob.post("/api/import", json=ann.get("/api/export").json()).json()["notes"] == []
    assert [client.get("/api/practice").json() for client in (ann, bob)] == [[], []]
    ann.post(f"{DOUBLE}.practice-1/submit", json={"code": RIGHT})
    assert ann.get("/api/practice").json()[0]["problem"] == "double.practice-2"


def test_bad_requests_name_their_cause(client):
    for path, body, cause in [
        ("plans/warm-up", {"ready_by": "2001-01-01"}, "within two years"),
        ("plans/warm-up", {"ready_by": "soon"}, "ready_by: Input should be a valid date"),
        ("plans/warm-up?time_zone=Mars", {}, "not a time zone"),
        ("plans/wormup", {}, "The plans are: warm-up"),
        ("interviews", {"minutes": 1000}, "5 to 180 minutes"),
        ("interviews", {"track": "Cooking"}, "'Cooking' has no problem"),
        ("interviews/a%00b/end", None, "no mock interview"),
    ]:
        answer = client.request("PUT" if "plans" in path else "POST", f"/api/{path}", json=body)
        assert cause in answer.json()["error"]
    assert client.get("/api/export").json()["plans"] == []
