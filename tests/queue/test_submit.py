from concurrent.futures import wait
from contextlib import contextmanager

import pytest

from judge.catalog.catalog import Catalog
from judge.progress.references import ReferenceClosed, References
from judge.queue.shares import JudgeBusy, Limits
from judge.queue.submit import Queue
from tests.sandboxes import FailingSandbox, HeldSandbox
from tests.store.samples import (
    ACCEPTED,
    WRONG,
    add,
    add_judged,
    history_of,
    make_problem,
    waiting_in,
)

RIGHT = "def double(values):\n    return [2 * v for v in values]\n"


@pytest.fixture
def double(course):
    return course.find("double")


@contextmanager
def held_queue(store, course, sandbox, **limits):
    held = HeldSandbox(sandbox)
    with Queue(store, course, held, **limits) as queue, held:
        yield queue, held


def count_verdicts(store):
    with store.database.read() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM verdicts").scalar()


@pytest.mark.parametrize(("kind", "total"), [("run", 2), ("submit", 5)])
def test_a_caller_that_stops_waiting_finds_the_verdict_later(
    store, course, double, sandbox, kind, total
):
    with held_queue(store, course, sandbox) as (queue, held):
        pending = queue.hand_in("ann", "double", RIGHT, kind)
        assert not wait([pending.result], timeout=0.01).done
        assert not pending.result.cancel()
        waiting = store.submissions.get("ann", pending.submission.id)
        assert (waiting.code, waiting.verdict) == (RIGHT, None)
        held.gate.set()
        assert pending.result.result(30).passed == total
    assert store.submissions.result(waiting) == pending.result.result()


def test_a_retry_is_judged_once_whenever_it_comes(store, course, double, sandbox):
    with held_queue(store, course, sandbox) as (queue, held):
        first, during = (queue.hand_in("ann", "double", RIGHT, "submit", "key") for _ in range(2))
        held.gate.set()
        first.result.result(30)
    with held_queue(store, course, sandbox) as (queue, _):
        after = queue.hand_in("ann", "double", RIGHT, "submit", "key")
        assert after.result.result(0) == during.result.result(0) == first.result.result(0)
    assert first.submission.id == during.submission.id == after.submission.id
    assert count_verdicts(store) == 1


def test_a_full_desk_refuses_and_stores_nothing(store, course, double, sandbox):
    with held_queue(store, course, sandbox, waiting=Limits(everyone=1, guests=1, each=1)) as (
        queue,
        _,
    ):
        queue.hand_in("ann", "double", RIGHT, "submit")
        with pytest.raises(JudgeBusy):
            queue.hand_in("bob", "double", RIGHT, "submit")
    assert history_of(store, "bob") == []


def test_a_passing_fault_of_the_sandbox_is_no_verdict(store, course, double, sandbox):
    with Queue(store, course, FailingSandbox(sandbox, failures=1)) as queue:
        assert (
            queue.hand_in("ann", "double", RIGHT, "submit").result.result(30).verdict == "accepted"
        )


def test_what_a_stopped_process_left_is_judged_exactly_once(store, course, double, sandbox):
    left = add(store, "ann", double, RIGHT, "submit")
    foreign = add(store, "ann", make_problem("of_another_pack"), RIGHT, "submit")
    with (
        held_queue(store, course, sandbox) as (_, one),
        held_queue(store, course, sandbox) as (_, other),
    ):
        assert one.reached.wait(30) and other.reached.wait(30)
    assert store.submissions.result(left).verdict == "accepted"
    assert count_verdicts(store) == 1
    assert waiting_in(store) == [foreign]


def test_the_caller_hears_the_verdict_that_was_stored(store, course, double, sandbox):
    with held_queue(store, course, sandbox) as (queue, held):
        pending = queue.hand_in("ann", "double", RIGHT, "submit")
        assert held.reached.wait(30)
        store.submissions.record(pending.submission, WRONG, double.content_hash)
        held.gate.set()
        assert pending.result.result(30) == WRONG


def test_a_reference_opens_for_the_owner_who_earned_or_asked(store, course, double):
    references = References(store, course, hosted=False)
    add_judged(store, "ann", double, RIGHT, ACCEPTED)
    add_judged(store, "bob", double, RIGHT, ACCEPTED, "run")
    assert references.reveal("eve", double) == double.reference
    access = [references.access(owner, double) for owner in ("ann", "bob", "eve")]
    assert access == ["open", "on_request", "open"]


def test_a_hosted_pack_stays_closed_unless_it_opens_itself(store, course, double, pack):
    add_judged(store, "ann", double, RIGHT, ACCEPTED)
    with pytest.raises(ReferenceClosed):
        References(store, course, hosted=True).reveal("ann", double)

    (pack / "pack.toml").write_text("open_references = true")
    both = Catalog([str(pack), "builtin"])
    hosted = References(store, both, hosted=True)
    assert hosted.access("ann", double) == "open"
    assert hosted.access("ann", both.find("softmax")) == "on_request"
