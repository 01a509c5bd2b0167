"""pip builds a wheel from git+file://..., where the Node.js on PATH is too old.

What depends on where the package lies is tested both in a venv and without one.
"""

import json
import re
import sys
from pathlib import Path

import httpx
import pytest

from tests.install.installing import ROOT

# One worker takes them all, so that the package is built and installed once.
pytestmark = pytest.mark.xdist_group("install")
needs_the_sandbox = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux confines code.")

RIGHT = """
import numpy as np

def softmax(logits):
    weights = np.exp(np.array(logits) - max(logits))
    return weights / weights.sum()
"""
TRIES_FOUR_THINGS = """
import os

def outcome_of(attempt):
    try:
        attempt()
    except OSError:
        return "refused"
    return "allowed"

def softmax(logits):
    return [
        outcome_of(lambda: open('{package}/problems/014-softmax/tests.json').read()),
        outcome_of(lambda: os.listdir('{package}/problems')),
        outcome_of(lambda: open('{home}/attempt.py').read()),
        outcome_of(lambda: open('{home}/written', 'w').close()),
    ]
"""


def judged(installed, command, code, statuses=(0, 1), **variables):
    (file := installed.home / "attempt.py").write_text(code)
    finished = installed.run(command, "softmax", file, "--json", **variables)
    assert finished.returncode in statuses, finished.stdout + finished.stderr
    return json.loads(finished.stdout)


def test_the_user_is_not_root_and_the_package_is_not_the_checkout(installed):
    assert installed.evaluate("os", "os.geteuid()") != "0"
    assert installed.package.is_relative_to(installed.python.parents[1])


def test_without_a_venv_the_package_lies_inside_the_standard_library(without_a_venv):
    library = Path(without_a_venv.evaluate("os", "os.__file__")).parent
    assert without_a_venv.evaluate("sys", "sys.prefix == sys.base_prefix") == "True"
    assert without_a_venv.package.is_relative_to(library)


def test_every_problem_is_listed(in_a_venv, catalog):
    listed = json.loads(in_a_venv.run("list", "--json").stdout)
    assert [row["slug"] for row in listed] == [summary.slug for summary in catalog.summaries()]


def test_stored_solutions_are_left_out(in_a_venv):
    assert (in_a_venv.package / "problems/014-softmax/solution.py").exists()
    # But for those that are shown as the reference in PyTorch.
    stored = in_a_venv.package.glob("problems/*/solutions/*/*.py")
    assert {path.name for path in stored} <= {"pytorch.py"}


def test_a_right_answer_is_accepted_and_a_wrong_one_is_explained(installed):
    assert judged(installed, "submit", RIGHT)["verdict"] == "accepted"
    wrong = judged(installed, "submit", RIGHT.replace("- max(logits)", "- max(0, *logits)"))
    assert wrong["verdict"] == "wrong_answer"
    assert wrong["diagnosis"] and wrong["counterexample"]


def test_without_pytorch_its_code_is_told_the_one_command(in_a_venv):
    result = judged(in_a_venv, "run", f"import torch\n{RIGHT}", statuses=[2])
    assert result["verdict"] == "judge_error"
    assert result["message"].endswith("To add it, run: mljudge install-torch")


def test_the_python_api_judges(in_a_venv):
    assert (
        in_a_venv.evaluate("mljudge", f"mljudge.submit('softmax', {RIGHT!r}).verdict") == "accepted"
    )


def test_new_writes_a_whole_problem(in_a_venv):
    assert in_a_venv.run("new", "my-problem", "--pack", "mine").returncode == 0
    written = {path.name for path in (in_a_venv.home / "mine/001-my-problem").iterdir()}
    assert written == {path.name for path in (ROOT / "judge/verify/template").glob("*.*")}


def test_the_licences_come_along(in_a_venv):
    (licence,) = in_a_venv.package.parent.glob("mljudge-*.dist-info/licenses/LICENSE")
    notices = in_a_venv.package.parent / "web/static/THIRD-PARTY-NOTICES.txt"
    assert licence.read_bytes() == (ROOT / "LICENSE").read_bytes()
    for package in ("@codemirror/view", "katex"):
        assert re.search(rf"^{package} [\d.]+ \(MIT\)$", notices.read_text("utf-8"), re.MULTILINE)


def test_the_server_has_its_editor_and_judges(in_a_venv):
    with in_a_venv.start("serve", "--port", "0") as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as browser:
                browser.get(url).raise_for_status()
                browser.base_url = url.partition("?")[0]
                page = browser.get("/problems/softmax").raise_for_status().text
                addresses = re.findall(r'"(/static/[^"]+)"', page)
                assets = [browser.get(address).raise_for_status().text for address in addresses]
                result = browser.post("/api/problems/softmax/submit", json={"code": RIGHT}).json()
        finally:
            server.terminate()
    assert any("cm-editor" in asset for asset in assets)
    assert result["verdict"] == "accepted"


@needs_the_sandbox
def test_the_sandbox_refuses_what_the_user_may_do(installed):
    code = TRIES_FOUR_THINGS.format(package=installed.package, home=installed.home)

    def outcomes(**variables):
        return judged(installed, "run", code, **variables)["cases"][0]["trial"]["got"]

    assert outcomes() == ["refused"] * 4
    assert outcomes(MLJUDGE_SANDBOX="process") == ["allowed"] * 4


@needs_the_sandbox
def test_the_check_at_start_finds_no_breach(installed):
    modules = "judge.sandbox.selfcheck as check, judge.sandbox.start as start"
    assert installed.evaluate(modules, "check.find_breaches(start.start_sandbox(), [])") == "[]"
