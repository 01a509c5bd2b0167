"""Checks the mljudge that is installed in the Python that runs this. It needs no test tools."""

import contextlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import httpx
import numpy as np

from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from judge.grading.library import library_of
from judge.sandbox.runtimes import RUNTIMES
from judge.sandbox.start import start_sandbox

COMMAND = Path(sysconfig.get_path("scripts"), "mljudge")
# The wheel has no stored solutions, so they come from the checkout.
PROBLEMS = Path(__file__).parents[2] / "problems"
SIGMOID = (PROBLEMS / "007-sigmoid/solutions/accepted/from-the-statement.py").read_text("utf-8")
OVERFLOWS = "import math\ndef sigmoid(z): return 1 / (1 + math.exp(-z))"
# Neither is loaded ahead of time, so they need a sandbox in which files can be opened.
LATE_IMPORTS = "import doctest, numpy.testing"
ENDINGS = {
    "import time; time.sleep(99)": "2 s on one case",
    "while True: pass": "2 s on one case",
    "import os; os._exit(1)": "Python stopped",
    "import os; os.abort()": "Python stopped",
}


def right_solutions_are_accepted():
    catalog = Catalog()
    assert not catalog.faults(), catalog.faults()
    problems = [catalog.find(summary.slug) for summary in catalog.summaries()]
    programs = [(problem, problem.reference) for problem in problems]
    for path in PROBLEMS.glob("*/solutions/accepted/*.py"):
        programs.append((catalog.find(path.parents[2].name), path.read_text("utf-8")))
    if not RUNTIMES["torch"].is_installed:
        programs = [(p, code) for p, code in programs if library_of(code, p) != "torch"]
    with start_sandbox() as sandbox:
        results = [(p.key, grade(sandbox, p, code, hidden=True)) for p, code in programs]
    refused = [f"{key}: {r.verdict}. {r.message}" for key, r in results if r.verdict != "accepted"]
    assert not refused, "\n".join(refused)
    return f"{len(programs)} right solutions are accepted"


def modules_can_be_imported():
    if os.environ.get("MLJUDGE_SANDBOX") == "seccomp":
        return "Imports are not tried, since this back end opens no file"
    with start_sandbox() as sandbox:
        code = f"{SIGMOID}\n{LATE_IMPORTS}"
        result = grade(sandbox, Catalog().find("sigmoid"), code, hidden=True)
    assert result.verdict == "accepted", result.message
    return f"`{LATE_IMPORTS}` works"


def runaway_code_is_stopped():
    with start_sandbox() as sandbox:
        for code, message in ENDINGS.items():
            result = grade(sandbox, Catalog().find("sigmoid"), code, hidden=True)
            assert message in result.message, (code, result.message)
    return "Sleep, loops and crashes get their verdicts"


def the_command_answers():
    def output_of(*words, status=0):
        done = subprocess.run([COMMAND, *words], capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done.stdout

    Path("right.py").write_text(SIGMOID, "utf-8")
    Path("wrong.py").write_text(OVERFLOWS, "utf-8")
    assert "submit" in output_of("--help")
    assert "--json" in output_of("submit", "--help")
    assert "sigmoid" in output_of("list").lower()
    assert "sigmoid" in output_of("show", "sigmoid")
    assert "✓" in output_of("submit", "sigmoid", "right.py")
    assert "very negative z" in output_of("submit", "sigmoid", "wrong.py", status=1)
    output_of("no-such-command", status=2)
    output_of("submit", status=2)  # Typer 0.16 passed a missing argument on as None.
    return "The command answers, and names a mistake"


def the_server_answers():
    command = [COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as browser:
                browser.get(url).raise_for_status()
                browser.base_url = url.partition("?")[0]
                page = browser.get("/problems/sigmoid").raise_for_status().text
                script = browser.get(re.search(r'"(/static/[^"]+\.js)"', page)[1])
                reply = browser.post("/api/problems/sigmoid/submit", json={"code": SIGMOID})
                browser.get("/progress").raise_for_status()
        finally:
            server.terminate()
    assert script.headers["content-type"].startswith("text/javascript")
    assert reply.json()["verdict"] == "accepted", reply.text
    return "The server answers"


def main():
    print(f"Python {platform.python_version()} on {sys.platform}, NumPy {np.__version__}")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
    ):
        for name in ("MLJUDGE_SERVER", "MLJUDGE_DATABASE_URL"):
            os.environ.pop(name, None)
        os.environ["MLJUDGE_DATA_DIR"] = str(Path(folder, "data"))
        for check in (
            right_solutions_are_accepted,
            modules_can_be_imported,
            runaway_code_is_stopped,
            the_command_answers,
            the_server_answers,
        ):
            print(f"  {check()}", flush=True)


if __name__ == "__main__":
    main()
