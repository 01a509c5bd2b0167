"""Finds time for explains, each of which can cost as much as a hundred verdicts.

They have threads of their own, so no verdict ever waits for a judge that an explain holds.
What they share with verdicts is the cores, and they leave those when verdicts need them.
A measurement costs as much, and is scheduled as one of them.
"""

import math
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from judge.errors import UserError
from judge.queue.shares import JudgeThreads, OwnerCounts
from judge.store.owners import LOCAL_OWNER, is_guest

T = TypeVar("T")
Search = Callable[[Callable[[], bool]], T]
"""It is given a way to ask whether it is still wanted."""

PATIENCE_SECONDS = 4.0
"""An explain that can't start within this time is refused."""
REST_SECONDS = 3.0
"""After one gives way, the next would only slow the same crowd. Those who ask can wait this out."""
PLACES_A_THREAD = 5
"""More would wait in vain: more accounts, more addresses of guests, or more guests at one."""

_TICK_SECONDS = 0.05


class NoTimeToExplain(UserError):
    def __init__(self) -> None:
        super().__init__("The judge is too busy to explain or measure. Try again in a few seconds.")


class ExplainOvertaken(UserError):
    def __init__(self) -> None:
        super().__init__("This was dropped, because your newer Run or Submit went first.")


@dataclass(eq=False)
class _Request:
    owner: str
    party: str
    """Those who take one turn between them: an account, or the guests at one address."""
    search: Search[Any]
    start_by: float
    outcome: Future[Any] = field(default_factory=Future)
    """The first to settle or cancel it stands, so a search that was cut short reaches nobody."""

    def is_wanted(self) -> bool:
        return not self.outcome.done()

    def refuse(self, cause: Exception) -> None:
        with suppress(InvalidStateError):
            self.outcome.set_exception(cause)

    def run(self) -> None:
        try:
            self.outcome.set_result(self.search(self.is_wanted))
        except Exception as error:
            self.refuse(error)


class Explains:
    """Runs one for every four judges. `waiting` counts all that the server has let in."""

    def __init__(self, judges: JudgeThreads, waiting: OwnerCounts) -> None:
        self.guests_held_back: Callable[[], int] = lambda: 0
        """How many guests wait to be let in. Other guests' explains give way to them too."""
        self._judges = judges
        self._waiting = waiting
        self._most_at_once = max(1, judges.count // 4)
        self._threads = ThreadPoolExecutor(self._most_at_once, "explain")
        self._line: list[_Request] = []
        self._running: list[_Request] = []
        self._rests_until = 0.0
        self._is_closed = False
        self._changed = threading.Condition()
        self._scheduler = threading.Thread(target=self._keep_scheduling, name="explains")
        self._scheduler.start()

    def submit(self, owner: str, search: Search[T], address: str = "") -> Future[T]:
        """This never blocks. Cancelling the future stops the search, even once it has begun."""
        patience = math.inf if owner == LOCAL_OWNER else PATIENCE_SECONDS
        party = address if is_guest(owner) else owner
        request = _Request(owner, party, search, monotonic() + patience)
        with self._changed:
            if self._is_closed or not self._has_a_place_for(request):
                raise NoTimeToExplain
            self._waiting.add(owner)
            request.outcome.add_done_callback(lambda _: self._waiting.remove(owner))
            self._line.append(request)
            self._changed.notify()
        return request.outcome

    def make_way_for(self, owner: str) -> None:
        """Free the owner's share for a verdict. The machine's own user has no share to free."""
        with self._changed:
            for each in self._wanted():
                if each.owner == owner != LOCAL_OWNER:
                    each.refuse(ExplainOvertaken())

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            for each in self._wanted():
                each.refuse(NoTimeToExplain())
            self._changed.notify()
        self._scheduler.join()
        self._threads.shutdown()

    def _wanted(self) -> list[_Request]:
        return [each for each in self._line + self._running if each.is_wanted()]

    def _has_a_place_for(self, new: _Request) -> bool:
        peers = [each for each in self._wanted() if is_guest(each.owner) == is_guest(new.owner)]
        parties = {each.party for each in peers} - {new.party}
        neighbours = {each.owner for each in peers if each.party == new.party} - {new.owner}
        return max(len(parties), len(neighbours)) < PLACES_A_THREAD * self._most_at_once

    def _keep_scheduling(self) -> None:
        with self._changed:
            while not self._is_closed:
                self._schedule()
                self._changed.wait(_TICK_SECONDS if self._line or self._running else None)

    def _schedule(self) -> None:
        served, held_back = self._owners_served(), self.guests_held_back()

        def load_before(request: _Request) -> int:
            return len(served) + held_back * is_guest(request.owner)

        crowd = self._judges.count * 3 / 4  # With the explains, they would fill the machine.
        if self._running and len(served) >= crowd:
            self._rests_until = monotonic() + REST_SECONDS
        for each in self._running:
            if load_before(each) >= crowd:
                each.refuse(NoTimeToExplain())
        for each in self._line:
            if monotonic() > each.start_by:
                each.refuse(NoTimeToExplain())
        self._line = [each for each in self._line if each.is_wanted()]
        # Accounts first, since anyone can be any number of guests.
        for each in sorted(self._line, key=lambda request: is_guest(request.owner)):
            if len(self._running) == self._most_at_once or monotonic() < self._rests_until:
                break
            has_a_thread = served | {request.owner for request in self._running}
            is_quiet = load_before(each) <= self._judges.count // 2
            if is_quiet and (each.owner == LOCAL_OWNER or each.owner not in has_a_thread):
                self._line.remove(each)
                self._running.append(each)
                self._threads.submit(self._run, each)

    def _owners_served(self) -> set[str]:
        """Who waits for anything but an explain, from this server's judges or from a worker."""
        others = self._waiting.by_owner() - Counter(each.owner for each in self._wanted())
        # What a restart left to be judged is in line, although nobody was let in with it.
        return {*others, *self._judges.owners_in_line()}

    def _run(self, request: _Request) -> None:
        request.run()
        with self._changed:
            self._running.remove(request)
            # The party's others go to the back, behind those who came meanwhile.
            self._line.sort(key=lambda each: each.party == request.party)
            self._changed.notify()
