"""Shares the judges fairly: how much each owner may have waiting, and whose turn it is.

Nothing here knows an address. Guests have taken turns by theirs before they come here.
"""

import os
import threading
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from judge.errors import UserError
from judge.models.problem import Lane
from judge.store.owners import LOCAL_OWNER, is_guest

T = TypeVar("T")

# At least four, so that one endless loop holds up nobody on a small machine.
DEFAULT_JUDGES = max(4, os.cpu_count() or 1)


class JudgeBusy(UserError):
    """Too much is waiting. Nothing was stored."""

    def __init__(self) -> None:
        super().__init__("The judge is busy. Try again in a few seconds.")


class ShareUsedUp(UserError):
    """The caller has too much waiting. Nothing was stored."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"You have {limit} runs waiting already. Try again when one has finished.")


@dataclass(frozen=True)
class Limits:
    everyone: int
    guests: int
    """All of them together, since anyone can be any number of guests."""
    each: int


WAITING = Limits(everyone=2000, guests=1000, each=10)
LONG_WAITING = Limits(everyone=600, guests=100, each=3)
"""Counted apart, or jobs that take seconds each would fill the room of those that take none."""


class OwnerCounts:
    """Counts each owner's work, within limits. The machine's own user has only the widest."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._everyone = 0
        self._guests = 0
        self._each: Counter[str] = Counter()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return self._everyone

    def add(self, owner: str) -> None:
        with self._lock:
            if self.has_used_share(owner):
                raise ShareUsedUp(self.limits.each)
            if self.is_full_for(owner):
                raise JudgeBusy
            self._change(owner, 1)

    def remove(self, owner: str) -> None:
        with self._lock:
            self._change(owner, -1)

    def by_owner(self) -> Counter[str]:
        with self._lock:
            return self._each.copy()

    def has_used_share(self, owner: str) -> bool:
        return owner != LOCAL_OWNER and self._each[owner] >= self.limits.each

    def is_full_for(self, owner: str) -> bool:
        guests_are_full = is_guest(owner) and self._guests >= self.limits.guests
        return guests_are_full or self._everyone >= self.limits.everyone

    def _change(self, owner: str, count: int) -> None:
        self._everyone += count
        self._guests += count * is_guest(owner)
        self._each[owner] += count
        if not self._each[owner]:
            del self._each[owner]


def judges_by_lane(quick: int) -> "dict[Lane, JudgeThreads]":
    """Long jobs get half as many again, so that at most a third of the running work is theirs."""
    return {"quick": JudgeThreads(quick), "long": JudgeThreads(max(1, quick // 2))}


class JudgeThreads:
    """Threads that take owners in turn. One gets a quarter of them, and guests three quarters."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._threads = ThreadPoolExecutor(count, "judge")
        limits = Limits(count, guests=max(1, count * 3 // 4), each=max(1, count // 4))
        self._running = OwnerCounts(limits)
        self._lines: dict[str, deque[tuple[Future[Any], Callable[[], Any]]]] = {}
        self._is_closed = False
        self._lock = threading.Lock()

    def submit(self, owner: str, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        with self._lock:
            if self._is_closed:
                raise JudgeBusy
            self._lines.setdefault(owner, deque()).append((future, work))
            self._start_next()
        future.add_done_callback(partial(self._forget_if_cancelled, owner))
        return future

    def owners_in_line(self) -> list[str]:
        """Those who wait for others, and not for their own earlier work."""
        with self._lock:
            return [owner for owner in self._lines if not self._running.has_used_share(owner)]

    def close(self) -> None:
        """Finish what has started, and drop the rest."""
        with self._lock:
            self._is_closed = True
            self._lines.clear()
        self._threads.shutdown()

    def _forget_if_cancelled(self, owner: str, future: Future[Any]) -> None:
        """Or work that nobody waits for would pile up, with its code, behind busy judges."""
        if not future.cancelled():
            return
        with self._lock:
            if line := deque(each for each in self._lines.get(owner, ()) if each[0] is not future):
                self._lines[owner] = line
            else:
                self._lines.pop(owner, None)

    def _start_next(self) -> None:
        while owner := self._whose_turn():
            line = self._lines.pop(owner)
            future, work = line.popleft()
            if line:
                self._lines[owner] = line
            if future.set_running_or_notify_cancel():
                self._running.add(owner)
                self._threads.submit(self._run, owner, future, work)

    def _whose_turn(self) -> str | None:
        running = self._running
        if len(running) < running.limits.everyone:
            for owner in self._lines:
                if not (running.is_full_for(owner) or running.has_used_share(owner)):
                    return owner
        return None

    def _run(self, owner: str, future: Future[T], work: Callable[[], T]) -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        finally:
            with self._lock:
                self._running.remove(owner)
                if owner in self._lines:  # To the back, behind those who came meanwhile.
                    self._lines[owner] = self._lines.pop(owner)
                self._start_next()
