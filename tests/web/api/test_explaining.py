import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from judge.models.assignment import AssignmentSettings
from tests.databases import eventually
from tests.web.campus import DOUBLE, in_hours, submit
from tests.web.solutions import RIGHT, WRONG
from web.api import explaining

EXPLAIN = f"{DOUBLE}/explain"


@pytest.fixture
def slow_search(monkeypatch):
    """Holds the real search until it is no longer wanted. Gives the events of its start and end."""
    started, ended, explain = threading.Event(), threading.Event(), explaining.explain

    def held(*args, is_wanted, **options):
        started.set()
        eventually(lambda: not is_wanted())
        ended.set()
        return explain(*args, is_wanted=is_wanted, **options)

    monkeypatch.setattr(explaining, "explain", held)
    return started, ended


def test_it_says_what_submit_would_and_stores_nothing(serve, visit):
    client = visit(server := serve())
    explained = client.post(EXPLAIN, json={"code": "\ufeff" + WRONG.replace("\n", "\r")}).json()
    assert explained["trial"]["outcome"] == "wrong_answer"
    assert (explained["lines"], explained["has_edits"], explained["edits"]) == ([2], True, [])
    assert server.store.submissions.get("local", 1) is None
    eventually(lambda: len(server.queue.waiting) == 0)

    assert client.post(EXPLAIN, json={"code": WRONG, "edits": True}).json()["edits"]
    assert client.post(EXPLAIN, json={"code": "#" * 300_000}).status_code == 413
    assert client.post("/api/problems/dubble/explain", json={"code": ""}).status_code == 404


def test_an_owners_submit_overtakes_their_explain(campus, slow_search):
    ann, (started, ended) = campus.member("ann"), slow_search
    with ThreadPoolExecutor(1) as pool:
        explained = pool.submit(ann.post, EXPLAIN, json={"code": WRONG})
        assert started.wait(30)
        assert submit(campus.member("bob"), RIGHT).json()["verdict"] == "accepted"
        assert not ended.is_set()
        assert submit(ann, RIGHT).json()["verdict"] == "accepted"
        assert explained.result().status_code == 409
    assert ended.wait(30)


def test_it_holds_up_nobody_without_a_cookie_and_ends_when_its_caller_does(host, slow_search):
    campus, (started, ended) = host(), slow_search
    body = json.dumps({"code": WRONG})
    head = f"POST {EXPLAIN} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
    with socket.create_connection(("127.0.0.1", campus.server.port)) as caller:
        caller.sendall(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        assert started.wait(30)
        assert submit(campus.browser(), RIGHT).json()["verdict"] == "accepted"
        assert not ended.is_set()
    assert ended.wait(30)
    eventually(lambda: len(campus.server.queue.waiting) == 0)


def test_when_verdicts_need_the_judges_it_gets_503(host, slow_search):
    campus, (started, _) = host(), slow_search
    with ThreadPoolExecutor(1) as pool:
        explained = pool.submit(campus.member("ann").post, EXPLAIN, json={"code": WRONG})
        assert started.wait(30)
        for number in range(500):
            campus.server.queue.waiting.add(f"account-{number}")
        refused = explained.result()
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "5")
    assert "too busy to explain" in refused.json()["error"]


@pytest.mark.parametrize("is_pack_open", [True, False])
def test_an_open_assignment_decides_whether_it_is_offered(pack, host, published, is_pack_open):
    (pack / "pack.toml").write_text(f"open_references = {json.dumps(is_pack_open)}")
    campus = host()
    guest, assignments = campus.browser(), campus.store.assignments

    def is_offered(*terms):
        made = [
            assignments.create(
                AssignmentSettings("Week", ["pack:double"], in_hours(at), in_hours(at + 2), *rest)
            )
            for at, *rest in terms
        ]
        offers = guest.get(DOUBLE).json()["offers_explain"]
        answer = guest.post(EXPLAIN, json={"code": "def double(:"})
        assert (answer.status_code, "turned off" in answer.text) == (
            (200, False) if offers else (403, True)
        )
        assert guest.get("/api/problems/column-sums").json()["offers_explain"]
        for each in made:
            assignments.delete(each)
        return offers

    past, now, later = -3, -1, 1
    assert is_offered()
    assert is_offered((now, None, None)) == is_pack_open
    assert not is_offered((now, 3, None))
    assert not is_offered((now, None, False))
    assert is_offered((now, 3, True))
    assert not is_offered((now, None, True), (now, None, False))
    assert is_offered((past, 3, False), (later, 3, False))


def test_worked_values_are_shown_only_where_the_reference_is_shared(pack, host, published):
    (pack / "pack.toml").write_text("open_references = true")
    campus = host()
    guest = campus.browser()
    assert guest.post(EXPLAIN, json={"code": WRONG}).json()["trace"]["worked"]
    campus.assign()
    assert guest.post(EXPLAIN, json={"code": WRONG}).json()["trace"]["worked"] == []
