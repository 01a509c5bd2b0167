"""Watches a child's time and memory from outside, where the child can't lie about them."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from judge.sandbox.base import SandboxError
from judge.sandbox.job import Failure
from judge.sandbox.runtime import Runtime

TICK_SECONDS = 0.05

# As multiples of the limit for one case.
_WHOLE_RUN = 5
_WALL_CLOCK = 30
# After a longer gap, the host itself was stopped or the machine was suspended.
_LONGEST_TICK_SECONDS = 0.5
# Only Linux says whether a process sleeps. Elsewhere it counts as asleep if it hardly computes for
# this long: a busy machine gives a waiting process a larger share than that.
_STRETCH_TICKS = 20
_SLEEPERS_CPU_SECONDS = 0.02


class Meter:
    """Counts time spent computing or asleep, but not time spent waiting for a busy machine."""

    def __init__(
        self,
        pid: int,
        cpu_seconds_so_far: float,
        case_seconds: float,
        runtime: Runtime,
        charge: Callable[[float], None],
    ) -> None:
        self._charge = charge
        self._runtime = runtime
        self._loaded_bytes = runtime.loaded_bytes
        self._pid = pid
        self._case_limit = case_seconds
        self._cpu_seconds = cpu_seconds_so_far
        self._read_at = monotonic()
        self.begin_run()
        self.begin_case()

    def measure_library(self) -> None:
        """Before any code has run. A large library's `loaded_bytes` can be far above its size."""
        if self._loaded_bytes > Runtime.loaded_bytes:
            import psutil  # noqa: PLC0415

            with suppress(psutil.Error):
                # The library still pages in more of itself as it is used.
                size = psutil.Process(self._pid).memory_info().rss + Runtime.loaded_bytes
                self._loaded_bytes = min(self._loaded_bytes, size)

    def begin_run(self) -> None:
        self._run_seconds = 0.0

    def begin_case(self) -> None:
        self._case_seconds = self._clock_seconds = self._stopped_seconds = 0.0
        self._stretch: list[float] = []

    def check(self, *, awaits_the_host: bool = False) -> Failure | None:
        """The limit that the child has passed. Raises `SandboxError` if it is kept from running."""
        if (elapsed := monotonic() - self._read_at) < TICK_SECONDS:
            return None
        self._read_at += elapsed
        elapsed = min(elapsed, _LONGEST_TICK_SECONDS)
        # Most runs end before the first tick, and never pay for this import.
        import psutil  # noqa: PLC0415

        try:
            process = psutil.Process(self._pid)
            with process.oneshot():
                times, memory, status = process.cpu_times(), process.memory_info(), process.status()
        except psutil.Error:
            return self._check_wall_clock(elapsed)
        if status in (psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP):
            self._stopped_seconds += elapsed
            if self._stopped_seconds > self._case_limit:
                raise SandboxError("The code's process was stopped from outside.")
            return None

        computed = times.user + times.system - self._cpu_seconds
        self._cpu_seconds += computed
        if awaits_the_host:
            slept = 0.0
        elif psutil.LINUX:
            slept = TICK_SECONDS if status == psutil.STATUS_SLEEPING else 0
        else:
            slept = self._infer_sleep(computed)
        self._case_seconds += max(computed, slept)
        self._run_seconds += max(computed, slept)
        self._charge(max(computed, slept))

        # For the portable back end; on Linux an rlimit refuses the memory long before this.
        if memory.rss > self._runtime.memory_bytes + self._loaded_bytes:
            return Failure(kind="memory", message=self._runtime.out_of_memory)
        if self._case_seconds > self._case_limit:
            return _out_of_time(f"{self._case_limit:g} s on one case. Does every loop end?")
        if self._run_seconds > (run_limit := self._case_limit * _WHOLE_RUN):
            return _out_of_time(f"{run_limit:g} s on all the cases together.")
        return self._check_wall_clock(elapsed)

    def _infer_sleep(self, computed: float) -> float:
        self._stretch.append(computed)
        if len(self._stretch) < _STRETCH_TICKS:
            return 0
        stretch, self._stretch = self._stretch, []
        return _STRETCH_TICKS * TICK_SECONDS if sum(stretch) < _SLEEPERS_CPU_SECONDS else 0

    def _check_wall_clock(self, elapsed: float) -> Failure | None:
        self._clock_seconds += elapsed
        if self._clock_seconds > (limit := self._case_limit * _WALL_CLOCK):
            return _out_of_time(f"{limit:g} s by the clock on one case.")
        return None


def _out_of_time(detail: str) -> Failure:
    return Failure(kind="time", message=f"Your code took more than {detail}")
