"""A hunt on a hosted site: its own work, and the one rule for who may see a reference."""

import re

import pytest

from judge.models.hunt import hunt_name, tag_of
from tests.hunts.doubling import add_mistakes, mended, without_tripling
from tests.web.calls import BODY, routes_of, send
from tests.web.campus import DOUBLE, submit

NAME = hunt_name("double", map(tag_of, ["tripled", "backwards"]))
HUNT = f"/api/problems/{NAME}"


def begin(client, **body):
    return client.post("/api/hunts", json={"problem": "double", "bugs": 2, "seed": 1} | body)


def test_a_hunt_has_its_own_work_which_moves_with_an_export(pack, each_database, host):
    add_mistakes(pack)
    campus = host()
    ann, bob = campus.member("ann"), campus.member("bob")
    begun = begin(ann).json()
    assert (begun["address"], begun["opened_reference"]) == (NAME, True)
    code = ann.get(f"{HUNT}/draft").json()["code"]
    assert code == begun["code"]

    half = ann.post(f"{HUNT}/submit", json={"code": without_tripling(code)}).json()
    assert half["hunt"]["message"] == "1 of the 2 bugs remains."
    assert ann.get(f"{HUNT}/reference").json() == {"access": "on_request", "code": None, "bugs": []}
    assert "3 * value" in ann.put(f"{HUNT}/hints/1").json()["markdown"][0]
    ann.put(f"{HUNT}/draft", json={"code": mended(code), "revision": 0})
    assert len(ann.post(f"{HUNT}/submit", json={"code": mended(code)}).json()["hunt"]["bugs"]) == 2

    imported = bob.post("/api/import", json=ann.get("/api/export").json()).json()
    assert (imported["submissions"], imported["drafts"], imported["notes"]) == (2, 1, [])
    for client in (ann, bob):
        progress = client.get("/api/progress").json()
        assert (progress["solved"], progress["hunts_solved"]) == (0, 1)
        assert client.get("/api/problems").json()[0]["status"] == "new"
        assert client.get(f"{HUNT}/draft").json()["code"] == mended(code)
        assert len(client.get(f"{HUNT}/hints").json()["hints"]) == 1
        assert "pass" in client.get(f"{DOUBLE}/draft").json()["code"]
        assert client.get(f"{DOUBLE}/hints").json()["hints"] == []
        assert client.get(f"{DOUBLE}/reference").json()["access"] == "open"


def test_a_shared_link_asks_before_it_shows_the_reference(pack, host):
    add_mistakes(pack)
    campus = host()
    guest, solver = campus.browser(), campus.member("ann")
    page = guest.get(f"/problems/{NAME}", follow_redirects=True)
    assert ("Start the hunt" in page.text, "reversed" in page.text) == (True, False)
    assert guest.get(f"{DOUBLE}/reference").json()["access"] == "on_request"
    assert guest.post("/api/hunts", json={"problem": NAME}).json()["seed"] is None
    assert "reversed" in guest.get(f"/problems/{NAME}").text

    submit(solver, mended(begin(guest).json()["code"]))
    assert "reversed" in solver.get(f"/problems/{NAME}").text
    assert begin(solver).json()["opened_reference"] is False


@pytest.mark.parametrize("cause", ["a private pack", "an open assignment", "not begun"])
def test_no_route_serves_a_hunt_whose_reference_is_not_open(pack, host, cause):
    add_mistakes(pack, open_references=cause != "a private pack")
    campus = host()
    ann = campus.member("ann")
    if cause == "an open assignment":
        assert begin(ann).status_code == 200
        campus.assign(cap=1)
    if cause != "not begun":
        assert ann.get(DOUBLE).json()["offers_hunts"] is False
        assert begin(ann).status_code == begin(ann, problem=NAME).status_code == 403
    routes = [each for each in routes_of(campus.server) if "/problems/{name}" in each[1]]
    assert len(routes) > 15
    for method, route in routes:
        path = re.sub(r"{[\w:]+}", "1", route.replace("{name}", NAME))
        answer = send(ann, method, path, BODY if method in ("POST", "PUT") else None)
        is_sent_to_start = cause == "not begun" and not route.startswith("/api/")
        assert answer.status_code == (303 if is_sent_to_start else 403), (method, route)
    assert ann.get("/api/submissions").json() == []


def test_a_hunt_never_counts_for_its_problems_assignment(pack, host):
    add_mistakes(pack)
    campus = host()
    ann = campus.member("ann")
    campus.assign(opens=-2, due=-1, cap=1)
    result = ann.post(f"{HUNT}/submit", json={"code": mended(begin(ann).json()["code"])}).json()
    assert (result["verdict"], result["assignments"]) == ("accepted", [])
    assert ann.get("/api/assignments").json()[0]["problems"][0]["attempts"] == 0
