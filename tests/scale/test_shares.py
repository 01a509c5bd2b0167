import threading
from contextlib import closing

import pytest

from judge.desks.shares import DeskBusy, Judges, Limits, Places, ShareUsedUp
from judge.store.owners import LOCAL_OWNER


@pytest.fixture
def gate():
    return threading.Event()


@pytest.fixture
def judges(gate):
    with closing(Judges(4)) as four:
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
    with closing(Judges(1)) as judges:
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
    places = Places(Limits(everyone=4, guests=3, each=2))
    for owner in ("guest-a", "guest-a", "guest-b"):
        places.take(owner)
    with pytest.raises(ShareUsedUp):
        places.take("guest-a")
    with pytest.raises(DeskBusy):
        places.take("guest-c")
    places.take("ann")
    with pytest.raises(DeskBusy):
        places.take("bob")
    places.give_back("guest-a")
    places.take("guest-a")
