import pickle
import re
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest
from jupyter_client.manager import start_new_kernel

import mljudge
from tests.cli.command import RIGHT, WRONG, WRONG_ON_NEGATIVES, saved


@pytest.fixture
def judge(pack):
    with mljudge.Judge([pack]) as opened:
        yield opened


@pytest.fixture
def execute(tmp_path, monkeypatch):
    """Runs a cell in a real kernel, and returns what the notebook would show."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    manager, client = start_new_kernel()

    def run(cell):
        shown = {}

        def collect(message):
            content = message["content"]
            shown.update(content.get("data", {}))
            if message["msg_type"] == "stream":
                shown[content["name"]] = shown.get(content["name"], "") + content["text"]

        client.execute_interactive(cell, output_hook=collect, timeout=60)
        return shown

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_the_api_judges_text_and_files(judge):
    assert [problem.slug for problem in judge.problems()] == ["double", "column-sums"]
    assert "0 of 2 solved" in repr(pickle.loads(pickle.dumps(judge.problems())))
    assert judge.run(judge.problems()[0], WRONG_ON_NEGATIVES).accepted
    report = judge.submit(1, Path(saved(WRONG_ON_NEGATIVES)))
    assert (report.verdict, report.passed, report.total) == ("wrong_answer", 4, 5)
    assert str(report).startswith("✗ Wrong answer · 4 of 5 cases passed")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a fork server.")
def test_a_judge_starts_a_sandbox_and_ends_it(pack, monkeypatch):
    monkeypatch.setenv("MLJUDGE_SANDBOX", "landlock")  # Or it would borrow the tests' own.
    before = set(psutil.Process().children())
    with mljudge.Judge([pack]) as judge:
        assert judge.submit("double", RIGHT).verdict == "accepted"
        [fork_server] = set(psutil.Process().children()) - before
    assert not fork_server.is_running()


def test_own_input_may_be_arrays(judge):
    trial = judge.try_input("double", WRONG, np.array([1.5, 2])).cases[0].trial
    assert (trial.expected, trial.got) == ([3, 4], [4.5, 6])
    agreed = judge.try_input("double", RIGHT, (7,))
    assert str(agreed).endswith("  expected  [14]\n  got       [14]")
    assert "<details open>" in agreed._repr_html_()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda judge: judge.submit("dubble", RIGHT), "Did you mean double"),
        (lambda judge: judge.submit("double", "mine.py"), r"give Path\('mine.py'\)"),
        (lambda judge: judge.submit("double", [2, 4]), "not a list"),
        (lambda judge: judge.submit(len, "double"), "The problem comes first"),
        (lambda judge: judge.hunt("double", seed=1.5), "seed is an integer"),
        (lambda judge: judge.try_input("double", RIGHT, [1], [2]), "too many"),
        (lambda judge: judge.try_input("double", RIGHT, {1}), "a set is not plain data"),
    ],
)
def test_a_wrong_call_is_explained(judge, call, message):
    with pytest.raises(mljudge.UserError, match=message):
        call(judge)


def test_a_statement_gives_nothing_away(judge):
    statement = judge.show("double")
    assert "def double" in statement.starter
    assert "$y_i = 2 x_i$" in statement.html
    assert not any(secret in repr(vars(statement)) for secret in ("731731", "2 * value"))


def test_the_magics_in_a_real_kernel(execute, pack):
    magic = f'%%mljudge double --pack "{pack}"'
    assert execute("%load_ext mljudge") == {}
    assert "<h2>14. Softmax" in execute("%mljudge softmax")["text/html"]

    shown = execute(f"{magic}\n{RIGHT}")
    assert ">Accepted</strong>" in shown["text/html"]
    assert "5 of 5 cases" in shown["text/plain"]
    assert "2 of 2 examples" in execute(f"{magic} --run\n{RIGHT}")["text/html"]
    verdict_and_lead = execute(f"{magic}\n{WRONG}")["text/html"]
    assert ">6</mark>" in verdict_and_lead
    assert "Line 3</strong>  return [3 * v" in verdict_and_lead

    hostile = "def double(v):\n    print('<script>')\n    raise KeyError('<img src=x>')\n"
    html = execute(f"{magic}\n{hostile}")["text/html"]
    assert "&lt;script&gt;" in html
    assert "<script" not in html
    assert "<img" not in html
    assert "line 4" in html

    assert "Did you mean softmax" in execute(f"%%mljudge sofmax\n{RIGHT}")["stderr"]
    assert "Write: %%mljudge PROBLEM" in execute(f"%%mljudge\n{RIGHT}")["stderr"]
    assert execute("import mljudge; len(mljudge.problems()) >= 28")["text/plain"] == "True"

    a_cell_defines_its_names_unless_it_runs_away(execute, magic)
    live_code_is_gathered_from_its_cells(execute)
    hints_lessons_and_progress_show(execute)
    today_and_an_interview_show(execute)


# These share the kernel above, since one takes seconds to start.


def a_cell_defines_its_names_unless_it_runs_away(execute, magic):
    execute(f"{magic} --run\n{WRONG}if __name__ == '__main__':\n    del double")
    assert execute("double(*_.failing_input)")["text/plain"] == "[3, 6]"
    greedy = execute(f"{magic} --run\ndef double(values): return bytearray(10**10)")
    assert "defined nothing in the notebook" in greedy["stderr"]
    assert execute("double([1])")["text/plain"] == "[3]"
    assert "stopped early" in execute(f"{magic} --run\n{RIGHT}raise SystemExit")["stderr"]
    assert execute("mljudge.run('softmax', double).verdict.value")["text/plain"] == "'wrong_answer'"


def live_code_is_gathered_from_its_cells(execute):
    execute("import numpy as np\nfrom typing import NamedTuple")
    for shift in (1, 0, 1, 0):
        execute(f"class Options(NamedTuple):\n    extra: int = {shift}")
    execute("class Scores:\n    def __init__(self, z):\n        self.z = np.array(z) - max(z)")
    execute("%time pass\nScores.exp = lambda self: np.exp(self.z) + Options().extra")
    execute("def softmax(z):\n    e = Scores(z).exp()\n    return e / e.sum()")
    assert execute("mljudge.run('softmax', softmax).accepted")["text/plain"] == "True"

    execute("pass\nclass Perceptron:\n    def __init__(self, *_):\n        1 / 0")
    asked = "r = mljudge.run(36, Perceptron); len(In) - 2 == r.cell, r.line, r.failing_input.X.ndim"
    assert execute(asked)["text/plain"] == "(True, 4, 2)"


def hints_lessons_and_progress_show(execute):
    assert "Hint 2" not in execute("%mljudge softmax --hint")["text/html"]
    assert "Hint 2 of" in execute("mljudge.hint('softmax')")["text/plain"]
    assert "<details" in execute("%mljudge softmax --lesson")["text/html"]
    assert execute("%mljudge --progress")["text/plain"].startswith("0 of ")
    assert "--run goes with %%" in execute("%mljudge softmax --run")["stderr"]
    assert "goes with one %" in execute(f"%%mljudge softmax --hint\n{RIGHT}")["stderr"]


def today_and_an_interview_show(execute):
    assert "no mock interview yet" in execute("%mljudge --interview")["stderr"]
    execute("mljudge.follow_plan('first-steps')")
    assert "First steps" in execute("%mljudge --today")["text/plain"]
    execute("mljudge.start_interview(minutes=30, difficulty='easy')")
    for option in ("--interview", "--today"):
        assert re.search(
            r"Mock interview: \d+:\d\d left", execute(f"%mljudge {option}")["text/plain"]
        )
    execute("mljudge.end_interview()")
    assert "Nothing was submitted" in execute("%mljudge --interview")["text/plain"]
