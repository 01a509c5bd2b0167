"""The ways to judge a submission. Each checks its own result, so that no failure counts as fast."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from bench import baseline
from judge.grading.compare import agree
from judge.grading.generated import generated_for
from judge.grading.grade import grade
from judge.models.problem import Problem
from judge.models.result import Verdict
from judge.sandbox.base import Sandbox
from tests.hosting.softmax import PROBLEM, RIGHT, WRONG

# Every side runs with default settings: one BLAS thread, say, would speed up `import numpy`.
_SETTINGS = ("MLJUDGE_", "OPENBLAS_", "OMP_", "MKL_", "PYTHON")
MLJUDGE = Path(sys.executable).with_name("mljudge")


class SubmitCalls:
    """All that a Submit runs, for the floor and the baseline to run too."""

    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        calls = [*problem.examples, *problem.hidden, *generated_for(sandbox, problem).judged]
        self.request = json.dumps([RIGHT, problem.function, [call.args for call in calls]])
        self.expected = [call.answer for call in calls]
        self._tolerance = problem.tolerance

    def cold_baseline(self) -> None:
        self.check(output_of(sys.executable, "-I", baseline.__file__, stdin=self.request))

    def check(self, reply: str) -> None:
        require(agree(self.expected, got := json.loads(reply), self._tolerance), got)


@dataclass(frozen=True)
class Ways:
    problem: Problem
    calls: SubmitCalls
    sandbox: Sandbox
    port: int
    solution_file: Path

    def floor(self) -> None:
        self.calls.check(baseline.answer(self.calls.request))

    def baseline(self) -> None:
        self.calls.cold_baseline()

    def import_numpy(self) -> None:
        output_of(sys.executable, "-c", "import numpy")

    def run(self) -> None:
        result = grade(self.sandbox, self.problem, RIGHT, hidden=False)
        require(result.verdict is Verdict.ACCEPTED, result)

    def judge(self) -> None:
        result = grade(self.sandbox, self.problem, RIGHT, hidden=True)
        require(result.verdict is Verdict.ACCEPTED, result)

    def wrong_answer(self) -> None:
        result = grade(self.sandbox, self.problem, WRONG, hidden=True)
        require(bool(result.diagnosis and result.counterexample), result)

    def http(self) -> None:
        submit_over_http(self.port, PROBLEM, RIGHT)

    def command(self) -> None:
        output_of(MLJUDGE, "submit", PROBLEM, self.solution_file)  # Only `accepted` exits with 0.


def submit_over_http(port: int, problem: str, code: str) -> None:
    body, headers = json.dumps({"code": code}), {"content-type": "application/json"}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", f"/api/problems/{problem}/submit", body, headers)
        result = json.load(connection.getresponse())
    require(result.get("verdict") == Verdict.ACCEPTED, result)


def use_default_settings() -> None:
    for name in [name for name in os.environ if name.startswith(_SETTINGS)]:
        del os.environ[name]


@contextmanager
def running_server(*options: str) -> Iterator[int]:
    """A real `mljudge serve`. Yields its port."""
    command = [str(MLJUDGE), "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (address := re.search(r":(\d+)/$", server.stdout.readline())):
                raise SystemExit("The benchmark needs a server with a working sandbox.")
            yield int(address[1])
        finally:
            server.terminate()


def require(is_right: bool, result: object) -> None:
    if not is_right:
        raise SystemExit(f"The benchmark got a result that it did not expect: {result}")


def output_of(*command: str | Path, stdin: str = "") -> str:
    finished = subprocess.run(command, input=stdin, capture_output=True, text=True)
    require(finished.returncode == 0, finished)
    return finished.stdout
