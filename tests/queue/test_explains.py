import threading
import time
from contextlib import ExitStack, closing

import pytest

from judge.models.explanation import Explanation
from judge.queue import explains as settings
from judge.queue.explains import PLACES_A_THREAD, ExplainOvertaken, Explains, NoTimeToExplain
from judge.queue.shares import WAITING, JudgeThreads, OwnerCounts, ShareUsedUp
from judge.store.owners import LOCAL_OWNER
from tests.databases import eventually

NOTHING_FOUND = Explanation(message="Nothing is wrong.")


class Search:
    """Like the real one, it returns what it has once it is no longer wanted."""

    def __init__(self):
        self.started, self.may_end, self.ended = (threading.Event() for _ in range(3))

    def __call__(self, is_wanted):
        self.started.set()
        while is_wanted() and not self.may_end.wait(0.002):
            pass
        self.ended.set()
        return NOTHING_FOUND


def let_it_schedule():
    time.sleep(0.03)


@pytest.fixture
def waiting():
    return OwnerCounts(WAITING)


@pytest.fixture
def start(waiting, monkeypatch):
    monkeypatch.setattr(settings, "_TICK_SECONDS", 0.002)
    monkeypatch.setattr(settings, "PATIENCE_SECONDS", 60)
    with ExitStack() as stack:

        def start(count):
            judges = stack.enter_context(closing(JudgeThreads(count)))
            return stack.enter_context(closing(Explains(judges, waiting)))

        yield start


@pytest.fixture
def explains(start):
    return start(4)


def running(explains, owner):
    outcome = explains.submit(owner, search := Search())
    assert search.started.wait(30)
    return search, outcome


@pytest.mark.parametrize(
    ("judges", "owners", "at_once"),
    [(4, "abcd", 1), (12, "abcde", 3), (12, "aaaab", 2), (8, [LOCAL_OWNER] * 3, 2)],
)
def test_they_run_one_to_four_judges_and_one_to_an_owner(start, judges, owners, at_once):
    explains, searches = start(judges), [Search() for _ in owners]
    outcomes = list(map(explains.submit, owners, searches))
    eventually(lambda: sum(each.started.is_set() for each in searches) >= at_once)
    let_it_schedule()
    assert sum(each.started.is_set() for each in searches) == at_once
    for each in searches:
        each.may_end.set()
    assert [each.result(30) for each in outcomes] == [NOTHING_FOUND] * len(owners)


def test_accounts_go_first_and_owners_take_turns(explains):
    first, _ = running(explains, "ann")
    order = []
    outcomes = [
        explains.submit(owner, lambda _, owner=owner: order.append(owner))
        for owner in ("guest-a", "ann", "bob")
    ]
    first.may_end.set()
    for each in outcomes:
        each.result(30)
    assert order == ["bob", "ann", "guest-a"]


@pytest.mark.parametrize("served", [["bob", "cy", "dan"], ["ann"]])
def test_none_starts_while_the_judges_are_busy_or_its_owner_waits(explains, waiting, served):
    for owner in served:
        waiting.add(owner)
    explains.submit("ann", search := Search())
    let_it_schedule()
    assert not search.started.is_set()
    waiting.remove(served[0])
    assert search.started.wait(30)


def test_one_that_cannot_start_soon_is_refused(explains, waiting, monkeypatch):
    monkeypatch.setattr(settings, "PATIENCE_SECONDS", 0.02)
    waiting.add("ann")
    with pytest.raises(NoTimeToExplain):
        explains.submit("ann", search := Search()).result(30)
    assert not search.started.is_set()


def test_one_that_gives_way_to_verdicts_is_refused_and_not_answered(explains, waiting):
    search, outcome = running(explains, "ann")
    for owner in ("bob", "bob", "cy"):
        waiting.add(owner)
    let_it_schedule()
    assert not outcome.done()
    waiting.add("dan")
    assert search.ended.wait(30)
    with pytest.raises(NoTimeToExplain):
        outcome.result(30)


def test_after_one_gives_way_the_next_waits_a_while(explains, waiting, monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr(settings, "monotonic", lambda: now)
    first, _ = running(explains, "ann")
    for owner in ("bob", "cy", "dan"):
        waiting.add(owner)
    assert first.ended.wait(30)
    waiting.remove("dan")
    explains.submit("eve", second := Search())
    let_it_schedule()
    assert not second.started.is_set()
    now += settings.REST_SECONDS
    assert second.started.wait(30)


@pytest.mark.parametrize(
    ("owner", "address", "outsider"),
    [("guest-{}", "here", "guest-x"), ("guest-{}", "{}", "ann"), ("account-{}", "here", "guest-x")],
)
def test_a_crowd_is_refused_at_once_and_others_are_not(explains, owner, address, outsider):
    for number in range(PLACES_A_THREAD):
        explains.submit(owner.format(number), Search(), address.format(number))
    with pytest.raises(NoTimeToExplain):
        explains.submit(owner.format("late"), Search(), address.format("late"))
    assert not explains.submit(outsider, Search(), "elsewhere").done()


def test_guests_who_wait_to_be_let_in_stop_only_guests_explains(explains):
    _, outcome = running(explains, "guest-a")
    explains.guests_held_back = lambda: 500
    with pytest.raises(NoTimeToExplain):
        outcome.result(30)
    assert explains.submit("ann", lambda _: NOTHING_FOUND).result(30) == NOTHING_FOUND


def test_they_fill_the_owners_share_until_a_verdict_needs_it(explains, waiting):
    outcomes = [explains.submit("ann", Search()) for _ in range(WAITING.each)]
    with pytest.raises(ShareUsedUp):
        explains.submit("ann", Search())
    others = [explains.submit(owner, Search()) for owner in ("bob", LOCAL_OWNER)]
    explains.make_way_for("ann")
    explains.make_way_for(LOCAL_OWNER)
    assert waiting.by_owner() == {"bob": 1, LOCAL_OWNER: 1}
    assert {type(each.exception(0)) for each in outcomes} == {ExplainOvertaken}
    assert not any(each.done() for each in others)


def test_a_search_that_fails_frees_its_thread(explains, waiting):
    with pytest.raises(ZeroDivisionError):
        explains.submit("ann", lambda _: 1 / 0).result(30)
    assert explains.submit("ann", lambda _: NOTHING_FOUND).result(30) == NOTHING_FOUND
    eventually(lambda: len(waiting) == 0)
