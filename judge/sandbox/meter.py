"""Watches a child's time and memory from outside, where the child can't lie about them."""

from time import monotonic

from judge.sandbox.inside import limits
from judge.sandbox.job import Failure

TICK_SECONDS = 0.05

# As multiples of the limit for one case.
_WHOLE_RUN = 5
_WALL_CLOCK = 30


class Meter:
    """Counts time spent computing or asleep, but not time spent waiting for a busy machine."""

    def __init__(self, pid: int, cpu_seconds_so_far: float, case_seconds: float) -> None:
        self._pid = pid
        self._case_limit = case_seconds
        self._cpu_seconds = cpu_seconds_so_far
        self._run_seconds = self._case_seconds = 0.0
        self._read_at = self._case_began_at = monotonic()

    def begin_case(self) -> None:
        self._case_seconds = 0
        self._case_began_at = monotonic()

    def check(self) -> Failure | None:
        if (now := monotonic()) - self._read_at < TICK_SECONDS:
            return None
        self._read_at = now
        # Most runs end before the first tick, and never pay for this import.
        import psutil

        try:
            process = psutil.Process(self._pid)
            with process.oneshot():
                times, memory = process.cpu_times(), process.memory_info()
                asleep = process.status() == psutil.STATUS_SLEEPING
        except psutil.Error:
            return self._check_wall_clock(now)

        cpu_seconds = times.user + times.system
        used = max(cpu_seconds - self._cpu_seconds, TICK_SECONDS if asleep else 0)
        self._cpu_seconds = cpu_seconds
        self._case_seconds += used
        self._run_seconds += used

        # For the portable back end; on Linux an rlimit refuses the memory long before this.
        if memory.rss > limits.MEMORY_BYTES + limits.INTERPRETER_BYTES:
            return Failure(kind="memory", message=limits.OUT_OF_MEMORY)
        if self._case_seconds > self._case_limit:
            return _out_of_time(f"{self._case_limit:g} s on one case. Does every loop end?")
        if self._run_seconds > (run_limit := self._case_limit * _WHOLE_RUN):
            return _out_of_time(f"{run_limit:g} s on all the cases together.")
        return self._check_wall_clock(now)

    def _check_wall_clock(self, now: float) -> Failure | None:
        if now - self._case_began_at > (limit := self._case_limit * _WALL_CLOCK):
            return _out_of_time(f"{limit:g} s by the clock on one case.")
        return None


def _out_of_time(detail: str) -> Failure:
    return Failure(kind="time", message=f"Your code took more than {detail}")
