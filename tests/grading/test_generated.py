"""Submit runs inputs from the whole domain, and shows the smallest that fails."""

import json

import pytest

from judge.catalog.catalog import Catalog
from judge.grading import remembered
from judge.grading.custom import try_input
from judge.grading.generated import generated_for
from judge.grading.grade import grade
from judge.verify.scaffold import scaffold
from tests.sandboxes import FailingSandbox
from tests.support import edit

RIGHT = "def mean_absolute_error(a, p):\n    return sum(abs(x - y) for x, y in zip(a, p)) / len(a)"


@pytest.fixture
def folder(tmp_path):
    return scaffold(tmp_path / "pack", "misses")


def load(folder):
    return Catalog([str(folder.parent)]).find("misses")


def test_right_code_passes_them_as_one_more_case(submit, folder):
    result = submit(RIGHT, load(folder))
    last = result.cases[-1]
    assert (result.verdict, result.passed, result.total) == ("accepted", 18, 18)
    assert (last.generated, last.trial) == (True, None)
    assert 250 <= int(last.name.removesuffix(" generated inputs")) <= 350


def test_run_leaves_them_out(sandbox, folder):
    assert grade(sandbox, load(folder), RIGHT, hidden=False).total == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("zip(a, p)", "zip(a[:19], p)"),
        ("zip(a, p)", "zip(a, p) if abs(x - y) > 1e-4"),
        ("abs(x - y)", "abs(x - y) * (x > -990 or y > -990)"),
        ("abs(x - y)", "abs(__import__('numpy').float32(x).item() - y)"),
    ],
)
def test_a_mistake_that_no_case_holds_is_caught_on_the_smallest_input(
    sandbox, submit, folder, old, new
):
    problem, code = load(folder), RIGHT.replace(old, new)
    result = submit(code, problem)
    assert [case.outcome == "accepted" for case in result.cases] == [True] * 17 + [False]
    assert result.message.endswith("generated inputs.")
    namespace = {}
    exec(code, namespace)
    wrong = [
        call.args
        for call in generated_for(sandbox, problem).judged
        if namespace["mean_absolute_error"](*call.args) != pytest.approx(call.answer, 1e-6, 1e-9)
    ]
    assert result.counterexample.args == wrong[0]


def test_they_have_a_time_limit_of_their_own(submit, folder):
    """The cases use most of one limit, and the generated inputs most of another."""
    edit(folder / "description.md", "tags:", "time_limit: 0.3\ntags:")
    slow = f"""\
import itertools, time
calls = itertools.count()
{RIGHT.replace("return", "n = next(calls); spin(0.1 * (4 <= n < 14 or 19 <= n < 29)); return")}
def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
"""
    assert submit(slow, load(folder)).verdict == "accepted"
    assert submit(slow.replace("< 29", "< 49"), load(folder)).cases[-1].outcome == "time_limit"


def test_answers_are_computed_once_and_again_when_the_reference_changes(
    sandbox, folder, monkeypatch
):
    # In the shared cache, other tests' versions of this problem would replace its answers.
    monkeypatch.setenv("MLJUDGE_DATA_DIR", str(folder.parent.parent / "own"))
    edit(folder / "solution.py", "size of", f"size ({folder.parent.parent.name}) of")
    first = generated_for(sandbox, load(folder))
    remembered._recent.clear()
    assert generated_for(FailingSandbox(sandbox, failures=9), load(folder)) == first
    edit(folder / "solution.py", "return sum", "return 2 * sum")
    doubled = generated_for(sandbox, load(folder))
    assert [c.answer for c in doubled.judged] == pytest.approx([2 * c.answer for c in first.judged])


def test_inputs_that_were_never_proven_give_no_verdict(submit, folder):
    stored = json.loads((folder / "inputs.json").read_text())
    stored["seeds"]["plain"][0] += 5000
    (folder / "inputs.json").write_text(json.dumps(stored))
    result = submit(RIGHT, load(folder))
    assert result.verdict == "judge_error"
    assert "not those that were proven" in result.message


@pytest.mark.parametrize(
    ("actual", "predicted", "words"),
    [
        ("[1, 2]", "[1]", "predicted has length 1, but actual has length 2."),
        ("[]", "[]", "actual has length 0, and should have 1 to 20."),
        ("[1]", "[1001]", "predicted[0] is 1001, and should be at most 1,000."),
        ("[1, 'x']", "[1, 2]", "actual[1] is 'x', and should be a finite number."),
    ],
)
def test_custom_input_outside_the_domain_is_told_so(sandbox, folder, actual, predicted, words):
    args = {"actual": actual, "predicted": predicted}
    result = try_input(sandbox, load(folder), RIGHT, args, compare=True)
    assert words in result.diagnosis
    assert result.cases[0].trial.expected_text is None
    assert result.verdict != "wrong_answer"


def test_custom_input_inside_it_is_compared(sandbox, folder):
    args = {"actual": "[1000]", "predicted": "[-0.5]"}
    result = try_input(sandbox, load(folder), RIGHT, args, compare=True)
    assert (result.diagnosis, result.cases[0].trial.expected) == (None, 1000.5)
