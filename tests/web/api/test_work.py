from tests.databases import ON_EACH_DATABASE
from tests.web.solutions import RIGHT, WRONG

pytestmark = ON_EACH_DATABASE

DOUBLE = "/api/problems/double"


def test_the_list_marks_what_is_attempted_and_solved(client):
    def statuses():
        return [problem["status"] for problem in client.get("/api/problems").json()]

    assert statuses() == ["new", "new"]
    client.post(f"{DOUBLE}/submit", json={"code": WRONG})
    assert statuses() == ["attempted", "new"]
    client.post(f"{DOUBLE}/submit", json={"code": RIGHT})
    client.post(f"{DOUBLE}/submit", json={"code": WRONG})
    assert statuses() == ["solved", "new"]
    assert client.get(f"{DOUBLE}/accepted").json() == {"code": RIGHT}


def test_the_editor_starts_from_the_draft_or_the_last_submit_or_the_starter(client):
    def code():
        return client.get(f"{DOUBLE}/draft").json()["code"]

    assert code() == client.get(DOUBLE).json()["starter"]
    client.post(f"{DOUBLE}/submit", json={"code": WRONG})
    assert code() == WRONG
    client.put(f"{DOUBLE}/draft", json={"code": "", "revision": 0})
    assert code() == ""


def test_a_stale_save_gets_the_newer_draft_and_changes_nothing(client):
    assert client.put(f"{DOUBLE}/draft", json={"code": "a", "revision": 0}).json()["revision"] == 1
    stale = client.put(f"{DOUBLE}/draft", json={"code": "b", "revision": 0})

    assert stale.status_code == 409
    newer = {"code": "a", "revision": 1}
    assert stale.json()["draft"] == newer
    assert client.get(f"{DOUBLE}/draft").json() == newer | {"set_aside": []}


def test_only_opened_hints_leave_the_server(client):
    assert "nudge" not in client.get("/problems/double").text + client.get(DOUBLE).text
    [first] = client.put(f"{DOUBLE}/hints/1").json()["hints"]
    page = client.get("/problems/double").text

    assert "first nudge" in first
    assert "first nudge" in page
    assert "second nudge" not in page


def test_the_reference_opens_on_request_or_when_solved(client):
    unopened = {"access": "on_request", "code": None, "bugs": []}
    assert client.get(f"{DOUBLE}/reference").json() == unopened
    client.post(f"{DOUBLE}/submit", json={"code": RIGHT})
    assert "2 * value" in client.get(f"{DOUBLE}/reference").json()["code"]

    assert "zip(" in client.put("/api/problems/2/reference").json()["code"]
    assert client.get("/api/problems/2/reference").json()["access"] == "open"


def test_work_outlives_the_server(serve, visit):
    server = serve()
    before = visit(server)
    before.post(f"{DOUBLE}/submit", json={"code": RIGHT})
    before.put(f"{DOUBLE}/draft", json={"code": "unfinished", "revision": 0})
    server.stop()

    after = visit(server.start())
    assert after.get(f"{DOUBLE}/draft").json()["code"] == "unfinished"
    progress = after.get("/api/progress").json()
    assert (progress["solved"], progress["total"], progress["streak"]) == (1, 2, 1)
    assert [problem["url"] for problem in progress["up_next"]] == ["/problems/column-sums"]


def test_an_export_carries_work_to_another_guest(serve, visit):
    server = serve(hosted=True)
    first, second = visit(server), visit(server)
    first.post(f"{DOUBLE}/submit", json={"code": RIGHT})
    first.put(f"{DOUBLE}/draft", json={"code": "unfinished", "revision": 0})
    export = first.get("/api/export")

    assert export.headers["content-disposition"].startswith("attachment")
    added = second.post("/api/import", json=export.json()).json()
    assert added == {"submissions": 1, "drafts": 1, "drafts_kept": [], "notes": []}
    assert second.get(f"{DOUBLE}/accepted").json() == {"code": RIGHT}

    refused = second.post("/api/import", json={"format": "other"})
    assert refused.status_code == 400
    assert "not an export from mljudge" in refused.json()["error"]
