import json
import socket
from contextlib import ExitStack
from dataclasses import replace

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from judge.queue.shares import WAITING
from tests.databases import eventually
from tests.sandboxes import HeldSandbox
from tests.store.samples import waiting_in
from tests.web.server import Server
from tests.web.solutions import RIGHT

ROUTE = "/api/problems/double"


def body_for(action):
    return {"code": RIGHT} | ({"args": {"values": "[1]"}} if action == "try" else {})


def call(server, action, header):
    body = json.dumps(body_for(action))
    head = f"POST {ROUTE}/{action} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
    caller = socket.create_connection(("127.0.0.1", server.port))
    caller.sendall(f"{head}\r\n{header}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
    return caller


@pytest.fixture
def held_server(each_database, pack, sandbox):
    """A hosted server that judges nothing until the gate is set."""
    held = HeldSandbox(sandbox)
    held.gate.set()
    with ExitStack() as stack:
        server = Server(Catalog([str(pack)]), held, hosted=True, wait_seconds=0.01).start()
        stack.callback(server.stop)
        stack.callback(held.gate.set)
        held.gate.clear()
        yield server, held.gate


def test_past_their_share_a_learner_is_refused_and_their_neighbour_is_not(held_server, visit):
    server, gate = held_server
    ann, bob = visit(server), visit(server)
    for _ in range(WAITING.each):
        assert ann.post(f"{ROUTE}/submit", json=body_for("submit")).status_code == 202

    for action in ("submit", "run", "try", "picture"):
        refused = ann.post(f"{ROUTE}/{action}", json=body_for(action))
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "2")
    assert len(ann.get("/api/submissions").json()) == WAITING.each
    assert ann.put(f"{ROUTE}/draft", json={"code": RIGHT, "revision": 0}).status_code == 200
    assert bob.post(f"{ROUTE}/submit", json=body_for("submit")).status_code == 202

    gate.set()
    eventually(lambda: ann.post(f"{ROUTE}/try", json=body_for("try")).status_code == 200)


def test_when_the_guests_pool_is_full_a_new_guest_gets_503(held_server, visit):
    server, _ = held_server
    for number in range(WAITING.guests):
        server.queue.waiting.add(f"guest-{number}")
    refused = visit(server).post(f"{ROUTE}/submit", json=body_for("submit"))
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "5")
    assert waiting_in(server.store) == []


@pytest.mark.parametrize(("action", "kept"), [("run", 0), ("try", 0), ("submit", 8)])
def test_only_a_submit_outlasts_its_caller(held_server, action, kept):
    server, gate = held_server
    server.site.settings = replace(server.site.settings, wait_seconds=30)
    callers = [call(server, action, f"Cookie: mljudge_guest={n:043}") for n in range(8)]
    eventually(lambda: len(server.queue.waiting) == 8)
    for caller in callers:
        caller.close()

    at_work = 3 if action == "try" else kept  # What has begun can't be taken back.
    eventually(lambda: len(server.queue.waiting) == at_work)
    eventually(lambda: len(waiting_in(server.store)) == kept)
    gate.set()
    eventually(lambda: len(server.queue.waiting) == 0)
    assert sum(server.store.submissions.counts_by_problem().values()) == kept


def test_requests_with_no_cookie_take_turns_and_one_that_hangs_up_costs_nothing(held_server):
    server, gate = held_server
    server.site.settings = replace(server.site.settings, wait_seconds=30)
    first = call(server, "submit", "Accept: */*")
    eventually(lambda: len(server.queue.waiting) == 1)
    gone, patient = (call(server, "submit", "Accept: */*") for _ in range(2))
    gone.close()
    with first, patient, call(server, "submit", f"Cookie: mljudge_guest={0:043}") as known:
        eventually(lambda: len(server.queue.waiting) == 2)
        gate.set()
        assert [each.recv(12) for each in (first, patient, known)] == [b"HTTP/1.1 200"] * 3
    assert sum(server.store.submissions.counts_by_problem().values()) == 3


@pytest.mark.parametrize(
    "body",
    [
        "print('é' * 1_000_000); return ['é' * 100_000]",
        "return list(range(50_000))",
        "return {'k' * 500_000: 1}",
        "raise ValueError('é' * 500_000)",
        "return type('T' * 500_000, (), {})()",
    ],
)
def test_a_stored_result_stays_small_whatever_the_code_does(sandbox, pack, body):
    problem = Catalog([str(pack)]).find("double")
    result = grade(sandbox, problem, f"def double(values):\n    {body}\n", hidden=True)
    assert len(json.dumps(result.model_dump(), ensure_ascii=False)) < 50_000
