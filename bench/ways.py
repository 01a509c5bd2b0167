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
from judge.grading.grade import grade
from judge.models.problem import Problem
from judge.models.result import Verdict
from judge.sandbox.base import Sandbox
from tests.hosting.softmax import PROBLEM, RIGHT, WRONG

# Every side runs with default settings: one BLAS thread, say, would speed up `import numpy`.
_SETTINGS = ("MLJUDGE_", "OPENBLAS_", "OMP_", "MKL_", "PYTHON")
MLJUDGE = Path(sys.executable).with_name("mljudge")


@dataclass(frozen=True)
class Ways:
    problem: Problem
    sandbox: Sandbox
    port: int
    solution_file: Path

    def floor(self) -> None:
        _compare(self.problem, baseline.answer(_request(self.problem)))

    def baseline(self) -> None:
        cold_baseline(self.problem)

    def import_numpy(self) -> None:
        output_of(sys.executable, "-c", "import numpy")

    def judge(self) -> None:
        result = grade(self.sandbox, self.problem, RIGHT, hidden=True)
        require(result.verdict is Verdict.ACCEPTED, result)

    def wrong_answer(self) -> None:
        result = grade(self.sandbox, self.problem, WRONG, hidden=True)
        require(bool(result.diagnosis and result.counterexample), result)

    def http(self) -> None:
        body, headers = json.dumps({"code": RIGHT}), {"content-type": "application/json"}
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", f"/api/problems/{PROBLEM}/submit", body, headers)
            result = json.load(connection.getresponse())
        require(result.get("verdict") == Verdict.ACCEPTED, result)

    def command(self) -> None:
        output_of(MLJUDGE, "submit", PROBLEM, self.solution_file)  # Only `accepted` exits with 0.


def use_default_settings() -> None:
    for name in [name for name in os.environ if name.startswith(_SETTINGS)]:
        del os.environ[name]


def cold_baseline(problem: Problem) -> None:
    _compare(problem, output_of(sys.executable, "-I", baseline.__file__, stdin=_request(problem)))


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


def _request(problem: Problem) -> str:
    cases = problem.examples + problem.hidden
    return json.dumps([RIGHT, problem.function, [case.args for case in cases]])


def _compare(problem: Problem, reply: str) -> None:
    expected = [case.answer for case in problem.examples + problem.hidden]
    require(agree(expected, got := json.loads(reply), problem.tolerance), got)


def output_of(*command: str | Path, stdin: str = "") -> str:
    finished = subprocess.run(command, input=stdin, capture_output=True, text=True)
    require(finished.returncode == 0, finished)
    return finished.stdout
