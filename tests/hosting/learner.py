"""A client of the site. It is plain `http.client`, because it shares the cores with the site."""

import gzip
import json
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection, HTTPException
from typing import Any, NamedTuple, Self

from judge.models.result import Verdict
from tests.hosting.softmax import PROBLEM, RIGHT, WRONG

_PATIENCE_SECONDS = 180
_SUBMIT = f"/api/problems/{PROBLEM}/submit"


class Solution(NamedTuple):
    code: str
    verdict: Verdict


ACCEPTED = Solution(RIGHT, Verdict.ACCEPTED)
ENDLESS = Solution("def softmax(logits):\n    while True:\n        pass\n", Verdict.TIME_LIMIT)
MIXED = [
    ACCEPTED,
    Solution(WRONG, Verdict.WRONG_ANSWER),
    ACCEPTED,
    Solution(RIGHT.replace("z.max()", "z.largest()"), Verdict.RUNTIME_ERROR),
    Solution(RIGHT.replace("(logits):", "(logits)"), Verdict.SYNTAX_ERROR),
]


class Answer(NamedTuple):
    status: int
    body: bytes


@dataclass(frozen=True)
class Receipt:
    """What the site told a learner of one submission."""

    retry_key: str
    expected: Verdict
    ids: set[int]
    """Every id that it gave. More than one means that it lost a submission."""
    verdict: str | None


class Learner:
    def __init__(self, port: int, owner: str, credentials: dict[str, str]) -> None:
        self.owner = owner
        self._port = port
        self._credentials = credentials
        self._connection = HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
        self._last_used = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def another_tab(self) -> "Learner":
        return Learner(self._port, self.owner, self._credentials)

    def request(self, method: str, path: str, body: Any = None) -> Answer:
        """The body is written as JSON, unless it is bytes."""
        if time.monotonic() - self._last_used > 2:  # The server closes idle connections.
            self._connection.close()
        self._last_used = 0
        headers = {"content-type": "application/json", **self._credentials}
        content = body if isinstance(body, bytes) else body and json.dumps(body).encode()
        self._connection.request(method, path, content, headers)
        response = self._connection.getresponse()
        answer = Answer(response.status, response.read())
        self._last_used = time.monotonic()
        return answer

    def begin(self, method: str, path: str, start: bytes = b"", *, lacking: int = 0) -> None:
        """Send a request but for the last `lacking` bytes of its body, and wait for no answer."""
        headers = {"content-type": "application/json", "accept-encoding": "gzip"}
        headers |= {"content-length": str(len(start) + lacking), **self._credentials}
        self._connection.request(method, path, start, headers)

    def drain(self) -> tuple[int, int]:
        """The status and unpacked length of the answer to `begin`. None of it is kept."""
        response = self._connection.getresponse()
        is_packed = response.getheader("content-encoding") == "gzip"
        body = gzip.GzipFile(fileobj=response) if is_packed else response
        return response.status, sum(map(len, iter(partial(body.read, 2**20), b"")))

    def submit(self, solution: Solution) -> float:
        """Seconds to the verdict, which must be the right one, at the first try."""
        started = time.perf_counter()
        answer = self.request("POST", _SUBMIT, {"code": solution.code})
        assert json.loads(answer.body).get("verdict") == solution.verdict, answer
        return time.perf_counter() - started

    def offer(self, solution: Solution) -> int:
        """Submit, and give the status, whatever it is."""
        return self.request("POST", _SUBMIT, {"code": solution.code}).status

    def insist(self, solution: Solution) -> Receipt:
        """Submit under one retry key until there is a verdict, as the page does."""
        body = {"code": solution.code, "retry_key": secrets.token_hex(8)}
        ids: set[int] = set()
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(OSError, HTTPException):
                answer = self.request("POST", _SUBMIT, body)
                assert answer.status in (200, 202, 429, 503), answer
                if answer.status in (200, 202):
                    ids.add((result := json.loads(answer.body))["id"])
                    if result["verdict"]:
                        return Receipt(body["retry_key"], solution.verdict, ids, result["verdict"])
            time.sleep(0.2)
        return Receipt(body["retry_key"], solution.verdict, ids, None)
