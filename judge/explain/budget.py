"""Holds a search to its CPU time, and stops it when it is no longer wanted."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from time import thread_time

from judge.sandbox.base import Child, Sandbox
from judge.sandbox.runtime import Runtime

# Most children end before the meter's first tick.
_SECONDS_A_CHILD = 0.01


class BudgetSpent(Exception):
    pass


class Budget(Sandbox):
    """Lends a sandbox's children until they and this thread have used the time."""

    def __init__(self, sandbox: Sandbox, seconds: float, is_wanted: Callable[[], bool]) -> None:
        self._sandbox = sandbox
        self._is_wanted = is_wanted
        self._ends_at = thread_time() + seconds

    @property
    def seconds_left(self) -> float:
        return self._ends_at - thread_time()

    def charge(self, seconds: float) -> None:
        self._ends_at -= seconds
        if self.seconds_left <= 0 or not self._is_wanted():
            raise BudgetSpent

    @contextmanager
    def leaving(self, seconds: float) -> Iterator[None]:
        """Quietly ends the block once only so much is left."""
        self._ends_at -= seconds
        with suppress(BudgetSpent):
            yield
        self._ends_at += seconds

    def at_most(self, seconds: float) -> AbstractContextManager[None]:
        return self.leaving(max(0, self.seconds_left - seconds))

    def take_child(self, runtime: Runtime) -> Child:
        self.charge(_SECONDS_A_CHILD)
        return self._sandbox.take_child(runtime)

    def close(self) -> None:
        """The sandbox is its maker's to close."""
