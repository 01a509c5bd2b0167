import threading
from contextlib import closing

import pytest

from judge.queue.shares import JudgeBusy, JudgeThreads, Limits, OwnerCounts, ShareUsedUp
from judge.store.owners import LOCAL_OWNER


@pytest.fixture
def gate():
    return threading.Event()


@pytest.fixture
def judges(gate):
    with closing(JudgeThreads(4)) as four:
        yield four
        gate.set()


@pytest.mark.parametrize(
    ("owners", "running"),
    [
        (["ann"] * 6, 1),
        (["guest-a"] * 6, 1),
        ([f"guest-{n}" for n in range(6)], 3),
        ([f"account-{n}" for n in range(6)], 4),
        ([LOCAL_OWNER] * 6, 4),
    ],
)
def test_nobody_runs_more_than_their_share(judges, gate, owners, running):
    held = [judges.submit(owner, gate.wait) for owner in owners]
    assert sum(each.running() for each in held) == running
    assert judges.submit("bob", gate.wait).running() == (running < 4)
    gate.set()
    assert all(each.result(30) for each in held)


def test_owners_take_turns(gate):
    order = []
    with closing(JudgeThreads(1)) as judges:
        judges.submit("ann", gate.wait)
        done = [
            judges.submit(owner, lambda owner=owner: order.append(owner))
            for owner in ("ann", "ann", "bob", "bob", "eve")
        ]
        gate.set()
        for each in done:
            each.result(30)
    assert order == ["bob", "eve", "ann", "bob", "ann"]


def test_work_that_fails_frees_its_judge(judges):
    with pytest.raises(ZeroDivisionError):
        judges.submit("ann", lambda: 1 / 0).result(30)
    assert judges.submit("ann", lambda: 7).result(30) == 7


def test_guests_cannot_fill_the_waiting_room():
    places = OwnerCounts(Limits(everyone=4, guests=3, each=2))
    for owner in ("guest-a", "guest-a", "guest-b"):
        places.add(owner)
    with pytest.raises(ShareUsedUp):
        places.add("guest-a")
    with pytest.raises(JudgeBusy):
        places.add("guest-c")
    places.add("ann")
    with pytest.raises(JudgeBusy):
        places.add("bob")
    places.remove("guest-a")
    places.add("guest-a")
