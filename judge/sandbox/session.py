"""The host's side of the conversation with one child. Every reply is treated as hostile."""

from collections import deque
from collections.abc import Iterator, Sequence
from time import monotonic, sleep
from typing import Any, Self

from pydantic_core import from_json, to_json

from judge.sandbox.base import RuntimeMissing, Sandbox, SandboxError
from judge.sandbox.inside import limits
from judge.sandbox.inside.wire import OVERSIZED, decode, encode
from judge.sandbox.job import Attempt, Failure, Measures, Program
from judge.sandbox.meter import TICK_SECONDS, Meter
from judge.sandbox.runtimes import RUNTIMES, runtime_for

_START_SECONDS = 60
_LONGEST_MESSAGE = 65_536  # No print or failure is longer.
_PRINT_BYTES = (limits.SHOWN_CHARACTERS + 1) * len(r'{"printed":"\u0000"}')
_FEW_BYTES = 4096
_UNREAD = {"results": {"value": encode(OVERSIZED)}}
_CRASHED = "Python stopped in the middle of this case: it crashed, or your code ended the process."
_GARBLED = "Your code wrote to the judge's own channel. Return the answer instead."


class _Stopped(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Session:
    """One program in one fresh child. Raises `SandboxError` where the program is not at fault.

    With `one_case`, all its cases share the time of one, and the waits between them are free.
    """

    def __init__(
        self, sandbox: Sandbox, program: Program, *, case_seconds: float, one_case: bool = False
    ) -> None:
        self._one_case = one_case
        self._lines: deque[bytearray] = deque()
        self._partial = bytearray()
        self._print_bytes_left = 0
        runtime = runtime_for(program.source, program.allowed)
        self._child = sandbox.take_child(runtime)
        try:
            self._meter = Meter(*self._await_greeting(), case_seconds, runtime, sandbox.charge)
            if not self._child.has_memory_limit:
                self._meter.measure_library()
            self.load(program)
        except BaseException:
            self._child.end()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.end()

    def load(self, program: Program) -> None:
        """In place of the program before, whose attempts must all have been read."""
        self._send(program)
        self.refusal = self._next_attempt(shown=False).failure
        """Why the source can't run at all, if it can't."""
        self.has_ended = self.refusal is not None
        lacked = RUNTIMES.get(self.refusal.error) if self.refusal else None
        if lacked and not lacked.is_installed:
            raise RuntimeMissing(lacked)

    def run(
        self,
        cases: Sequence[list[Any]],
        *,
        shown: bool,
        rooms: Sequence[int] = (),
        fresh: bool = False,
        measured: bool = False,
    ) -> Iterator[Attempt]:
        """One attempt for each list of arguments, until a limit or a crash.

        Prints are kept only if `shown`. A value with more bytes than its room is `OVERSIZED`.
        With `fresh`, the source is loaded anew for each case.
        The child starts at once, so a second batch may follow before the first is read.
        """
        if cases and not self.has_ended:
            self._send({"cases": cases, "shown": shown, "fresh": fresh, "measured": measured})
        return self._attempts(rooms or [limits.REPLY_BYTES] * len(cases), shown=shown)

    def ask(self, task: str, *args: Any) -> Attempt:
        """Have the child do one of `judge.sandbox.inside.runner.TASKS`, as if that were a case."""
        ended = Attempt(failure=Failure(kind="crash", message=_CRASHED))
        return next(self.begin(task, *args), ended)

    def begin(self, task: str, *args: Any) -> Iterator[Attempt]:
        """As `ask`, but the reply is read later, after those to the earlier requests."""
        if not self.has_ended:
            self._send({"task": task, "args": args})
        return self._attempts([limits.REPLY_BYTES], shown=False)

    def renew_time(self) -> None:
        """What has run so far no longer counts against the limit for all the cases together."""
        self._meter.begin_run()

    def _attempts(self, rooms: Sequence[int], *, shown: bool) -> Iterator[Attempt]:
        for room in rooms:
            if self.has_ended:
                return
            attempt = self._next_attempt(shown=shown, room=room)
            self.has_ended = attempt.failure is not None and attempt.failure.ends_the_run
            yield attempt

    def _send(self, request: object) -> None:
        self._child.send(to_json(request) + b"\n")

    def _await_greeting(self) -> tuple[int, float]:
        """No learner's code has run yet, so this one message can be believed."""
        deadline = monotonic() + _START_SECONDS
        greeting = b""
        while not greeting.endswith(b"\n"):
            data = self._child.receive(TICK_SECONDS)
            if data == b"" or monotonic() > deadline:
                raise SandboxError("The sandbox did not start.")
            greeting += data or b""
        match from_json(greeting):
            case {"pid": int(pid), "cpu_seconds": cpu_seconds}:
                return pid, cpu_seconds
            case other:
                raise SandboxError(f"The sandbox could not confine itself: {other['error']}")

    def _next_attempt(self, *, shown: bool, room: int = limits.REPLY_BYTES) -> Attempt:
        if not self._one_case:
            self._meter.begin_case()
        self._bytes_left = limits.REPLY_BYTES
        self._print_bytes_left += _PRINT_BYTES * shown
        output = ""
        try:
            while isinstance((reply := self._next_reply(room)).get("printed"), str):
                if shown and len(output) <= limits.SHOWN_CHARACTERS:
                    output += reply["printed"]
            if isinstance(reply.get("results"), dict):
                results = {name: decode(value) for name, value in reply["results"].items()}
                measures = (
                    Measures.model_validate(reply["measures"]) if "measures" in reply else None
                )
                printed_in_call = reply.get("printed_in_call") is True
                return Attempt(results, None, cut_prints(output), printed_in_call, measures)
            failure = Failure.model_validate(reply)
        except _Stopped as stop:
            failure = stop.failure
        except ValueError:
            failure = Failure(kind="crash", message=_GARBLED)
        return Attempt(failure=failure, output=cut_prints(output))

    def _next_reply(self, room: int) -> dict[str, Any]:
        while not self._lines and len(self._partial) <= self._bytes_left:
            data = self._child.receive(TICK_SECONDS)
            if data == b"":
                raise _Stopped(Failure(kind="crash", message=_CRASHED))
            if data:
                self._take_in(data)
            is_done = self._one_case and any(b.startswith(b'{"results"') for b in self._lines)
            if over_limit := self._meter.check(awaits_the_host=is_done):
                raise _Stopped(over_limit)
        line = self._lines.popleft() if self._lines else self._partial
        self._bytes_left -= len(line)
        if self._bytes_left < 0:
            raise _Stopped(Failure(kind="output", message=limits.TOO_MUCH_RETURNED))
        reply = _UNREAD if len(line) > max(room, _LONGEST_MESSAGE) else from_json(line)
        if not isinstance(reply, dict):
            raise ValueError("not a reply")
        if "printed" in reply:
            self._print_bytes_left -= len(line)
            if self._print_bytes_left < 0:
                raise ValueError("more prints than a child forwards")
        return _UNREAD if "results" in reply and len(line) > room else reply

    def _take_in(self, data: bytes) -> None:
        self._partial += data
        if b"\n" in data:
            *lines, self._partial = self._partial.split(b"\n")
            self._lines += lines
        elif len(data) < _FEW_BYTES:
            sleep(0.01)  # Or a child that drips bytes would keep the host as busy as itself.


def cut_prints(output: str) -> str:
    if len(output) <= limits.SHOWN_CHARACTERS:
        return output
    return f"{output[: limits.SHOWN_CHARACTERS]}\n[the rest is not shown]"
