"""The child's end of its one link to the host: a JSON message a line."""

import io
import json
import os
import time
from collections.abc import Iterable, Iterator
from typing import Any

from judge.sandbox.inside import limits
from judge.sandbox.inside.failures import Reply, failure

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Channel:
    def __init__(self, requests: Iterable[bytes], write_fd: int) -> None:
        self._requests = requests
        self._write_fd = write_fd

    def __iter__(self) -> Iterator[Any]:
        return map(json.loads, self._requests)

    def greet(self) -> None:
        self.send({"pid": os.getpid(), "cpu_seconds": time.process_time()})

    def send(self, reply: Reply) -> None:
        data = f"{_to_json(reply)}\n".encode(errors="replace")
        while data:
            data = data[os.write(self._write_fd, data) :]


class _PrintedBytes(io.BytesIO):
    """`sys.stdout.buffer`. It stays open when a learner's own wrapper around it is dropped."""

    def __init__(self, printer: "Printer") -> None:
        self._printer = printer

    def write(self, data: Any) -> int:
        self._printer.write(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        pass


class Printer(io.TextIOWrapper):
    """Stands in for stdout and stderr. It forwards at once, so that prints outlive a crash."""

    def __init__(self, channel: Channel) -> None:
        super().__init__(_PrintedBytes(self), encoding="utf-8")
        self._channel = channel
        self.begin_case(shown=False)

    def begin_case(self, *, shown: bool) -> None:
        self.count = 0
        # One past the limit, so that the host can tell that there was more.
        self._forward_until = limits.SHOWN_CHARACTERS + 1 if shown else 0

    def write(self, text: str) -> int:
        room = self._forward_until - self.count
        self.count += (length := str.__len__(text))
        if room > 0 and length:
            self._channel.send({"printed": text[:room]})
        if self.count > limits.PRINTED_CHARACTERS:
            # An exception could be caught, and the flood would go on.
            self._channel.send(failure("output", limits.TOO_MUCH_PRINTED))
            os._exit(0)
        return length
