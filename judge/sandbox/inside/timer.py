"""Interrupts code that has used its time, so that the child can go on to something else."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time

_TICK_SECONDS = 0.002


class OutOfTime(BaseException):
    """Not an `Exception`, which the code might catch."""


class Timer:
    """Windows has no such timer. There an endless loop ends the child, as it does in a case."""

    def __init__(self) -> None:
        self._ends_at: float | None = None

    def __enter__(self) -> "Timer":
        self._set_ticks(_TICK_SECONDS)
        return self

    def __exit__(self, *_: object) -> None:
        self._set_ticks(0)

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        self._ends_at = thread_time() + seconds
        try:
            yield
        finally:
            self._ends_at = None

    def _set_ticks(self, seconds: float) -> None:
        if sys.platform != "win32":
            # By the wall clock, since the kernel's CPU timers are coarser than most runs.
            signal.signal(signal.SIGALRM, self._tick)
            signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    def _tick(self, *_: object) -> None:
        if self._ends_at is not None and (now := thread_time()) > self._ends_at:
            self._ends_at = now + _TICK_SECONDS  # Room to unwind, and again if it is caught.
            raise OutOfTime
