import json
import socket
from contextlib import ExitStack
from dataclasses import replace
from select import select

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from judge.queue.shares import DEFAULT_JUDGES, WAITING
from tests.databases import eventually
from tests.sandboxes import HeldSandbox
from tests.store.samples import waiting_in
from tests.web.server import Server
from tests.web.solutions import RIGHT
from web import guest_turns

ROUTE = "/api/problems/double"


def body_for(action):
    return {"code": RIGHT} | ({"args": {"values": "[1]"}} if action == "try" else {})


def call(server, action, header):
    body = json.dumps(body_for(action))
    head = f"POST {ROUTE}/{action} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
    caller = socket.create_connection(("127.0.0.1", server.port))
    caller.sendall(f"{head}\r\n{header}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
    return caller


def guest(number, *, address):
    return f"Cookie: mljudge_guest={number:043}\r\nX-Forwarded-For: 192.0.2.{address}"


def wait_for_verdicts(server):
    """Also puts it behind a proxy, so that a test can name its visitors' addresses."""
    settings = {"wait_seconds": 30, "public_origin": "http://judge.example.org"}
    server.site.settings = replace(server.site.settings, **settings)


@pytest.fixture
def held_server(each_database, warm_data_dir, pack, sandbox):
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

    for action in ("submit", "run", "try", "picture", "explain"):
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
    wait_for_verdicts(server)
    callers = [call(server, action, guest(n, address=n)) for n in range(8)]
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
    wait_for_verdicts(server)
    first = call(server, "submit", "Accept: */*")
    eventually(lambda: len(server.queue.waiting) == 1)
    gone, patient = (call(server, "submit", "Accept: */*") for _ in range(2))
    gone.close()
    with first, patient, call(server, "submit", f"Cookie: mljudge_guest={0:043}") as known:
        eventually(lambda: len(server.queue.waiting) == 2)
        gate.set()
        assert [each.recv(12) for each in (first, patient, known)] == [b"HTTP/1.1 200"] * 3
    assert sum(server.store.submissions.counts_by_problem().values()) == 3


def test_made_up_guests_crowd_out_no_other_address_and_all_get_their_turn(held_server):
    server, gate = held_server
    wait_for_verdicts(server)
    lines, half = server.site.guest_turns.addresses.lengths, DEFAULT_JUDGES // 2
    with ExitStack() as stack:
        *crowd, impatient = [
            stack.enter_context(call(server, "submit", guest(n, address=1)))
            for n in range(2 * DEFAULT_JUDGES)
        ]
        eventually(lambda: lines["192.0.2.1"] == 2 * DEFAULT_JUDGES)
        impatient.close()
        other = stack.enter_context(call(server, "submit", guest(999, address=2)))
        eventually(lambda: len(server.queue.waiting) == half + 1)
        gate.set()
        assert {each.recv(12) for each in (other, *crowd)} == {b"HTTP/1.1 200"}
    eventually(lambda: not lines)
    assert sum(server.store.submissions.counts_by_problem().values()) == 2 * DEFAULT_JUDGES + 1


def test_planting_a_hunt_and_reading_a_review_wait_for_a_guests_turn(
    held_server, visit, monkeypatch
):
    server, _ = held_server
    wait_for_verdicts(server)
    with ExitStack() as stack:
        for number in range(half := DEFAULT_JUDGES // 2):
            stack.enter_context(call(server, "run", guest(number, address=1)))
        eventually(lambda: len(server.queue.waiting) == half)
        monkeypatch.setattr(guest_turns, "_LONGEST_WAIT_SECONDS", 0.01)
        for path in (f"{ROUTE}.hunt-0000", "/api/interviews/latest"):
            for address, status in (("192.0.2.1", 503), ("192.0.2.2", 404)):
                answer = visit(server).get(path, headers={"x-forwarded-for": address})
                assert answer.status_code == status, (path, address)


def test_one_guests_tabs_leave_room_at_their_address_and_no_wait_is_endless(
    held_server, monkeypatch
):
    server, _ = held_server
    wait_for_verdicts(server)
    with ExitStack() as stack:

        def run(number):
            return stack.enter_context(call(server, "run", guest(number, address=1)))

        (refused,), *_ = select([run(1) for _ in range(WAITING.each + 1)], [], [], 30)
        assert refused.recv(12) == b"HTTP/1.1 429"
        for _ in range(quarter := DEFAULT_JUDGES // 4):
            run(2)
        eventually(lambda: len(server.queue.waiting) == 2 * quarter)
        monkeypatch.setattr(guest_turns, "_LONGEST_WAIT_SECONDS", 0.01)
        assert run(2).recv(12) == b"HTTP/1.1 503"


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
