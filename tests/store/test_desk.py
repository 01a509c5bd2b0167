from concurrent.futures import wait
from contextlib import contextmanager

import pytest

from judge.desks.desk import Desk
from judge.desks.shares import DeskBusy, Limits
from judge.packs.catalog import Catalog
from judge.study.references import ReferenceClosed, References
from tests.sandboxes import FailingSandbox, HeldSandbox
from tests.store.samples import WRONG, make_problem

RIGHT = "def double(values):\n    return [2 * v for v in values]\n"


@pytest.fixture
def course(pack):
    return Catalog([str(pack)])


@pytest.fixture
def double(course):
    return course.find("double")


@contextmanager
def held_desk(store, course, sandbox, **limits):
    held = HeldSandbox(sandbox)
    with Desk(store, course, held, **limits) as desk, held:
        yield desk, held


def count_verdicts(store):
    with store.database.read() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM verdicts").scalar()


@pytest.mark.parametrize(("kind", "total"), [("run", 2), ("submit", 5)])
def test_a_caller_that_stops_waiting_finds_the_verdict_later(
    store, course, double, sandbox, kind, total
):
    with held_desk(store, course, sandbox) as (desk, held):
        ticket = desk.hand_in("ann", double, RIGHT, kind)
        assert not wait([ticket.result], timeout=0.01).done
        assert not ticket.result.cancel()
        waiting = store.submissions.get("ann", ticket.id)
        assert (waiting.code, waiting.verdict) == (RIGHT, None)
        held.gate.set()
        assert ticket.result.result(30).passed == total
    assert store.submissions.result(waiting) == ticket.result.result()


def test_a_retry_is_judged_once_whenever_it_comes(store, course, double, sandbox):
    with held_desk(store, course, sandbox) as (desk, held):
        first, during = (desk.hand_in("ann", double, RIGHT, "submit", "key") for _ in range(2))
        held.gate.set()
        first.result.result(30)
    with held_desk(store, course, sandbox) as (desk, _):
        after = desk.hand_in("ann", double, RIGHT, "submit", "key")
        assert after.result.result(0) == during.result.result(0) == first.result.result(0)
    assert first.id == during.id == after.id
    assert count_verdicts(store) == 1


def test_a_full_desk_refuses_and_stores_nothing(store, course, double, sandbox):
    with held_desk(store, course, sandbox, waiting=Limits(everyone=1, guests=1, each=1)) as (
        desk,
        _,
    ):
        desk.hand_in("ann", double, RIGHT, "submit")
        with pytest.raises(DeskBusy):
            desk.hand_in("bob", double, RIGHT, "submit")
    assert store.submissions.history("bob") == []


def test_a_passing_fault_of_the_sandbox_is_no_verdict(store, course, double, sandbox):
    with Desk(store, course, FailingSandbox(sandbox, failures=3)) as desk:
        assert desk.hand_in("ann", double, RIGHT, "submit").result.result(30).verdict == "accepted"


def test_what_a_stopped_process_left_is_judged_exactly_once(store, course, double, sandbox):
    store.ledger.add("ann", double, RIGHT, "submit")
    foreign = store.ledger.add("ann", make_problem("of_another_pack"), RIGHT, "submit")
    with (
        held_desk(store, course, sandbox) as (one, one_held),
        held_desk(store, course, sandbox) as (other, other_held),
    ):
        tickets = one.resume() + other.resume()
        one_held.gate.set()
        other_held.gate.set()
        assert [ticket.result.result(30).verdict for ticket in tickets] == ["accepted"] * 2
        assert one.resume() == []
    assert count_verdicts(store) == 1
    assert store.submissions.unjudged() == [foreign]


def test_the_caller_hears_the_verdict_that_was_stored(store, course, double, sandbox):
    with held_desk(store, course, sandbox) as (desk, held):
        ticket = desk.hand_in("ann", double, RIGHT, "submit")
        assert held.reached.wait(30)
        store.ledger.record(ticket.id, WRONG, double.content_hash)
        held.gate.set()
        assert ticket.result.result(30) == WRONG


def test_a_reference_opens_for_the_owner_who_earned_or_asked(store, course, double, sandbox):
    references = References(store, course, hosted=False)
    with Desk(store, course, sandbox) as desk:
        desk.judge("ann", double, RIGHT, "submit")
        desk.judge("bob", double, RIGHT, "run")
    assert references.reveal("eve", double) == double.reference
    access = [references.access(owner, double) for owner in ("ann", "bob", "eve")]
    assert access == ["open", "on_request", "open"]


def test_a_hosted_pack_stays_closed_unless_it_opens_itself(store, course, double, sandbox, pack):
    with Desk(store, course, sandbox) as desk:
        desk.judge("ann", double, RIGHT, "submit")
    with pytest.raises(ReferenceClosed):
        References(store, course, hosted=True).reveal("ann", double)

    (pack / "pack.toml").write_text("open_references = true")
    both = Catalog([str(pack), "builtin"])
    hosted = References(store, both, hosted=True)
    assert hosted.access("ann", double) == "open"
    assert hosted.access("ann", both.find("softmax")) == "on_request"
