"""The code is loaded once. What it keeps between calls is told, with the calls that show it."""

import pytest

from judge.grading.grade import grade
from tests.support import RIGHT

KEEPERS = {
    "The global variable seen": """
seen = []
def double(values):
    seen.extend(2 * value for value in values)
    return list(seen)
""",
    "The default value of out in double": """
def double(values, out=[]):
    out += [2 * value for value in values]
    return out
""",
    "items belongs to the class Bag": """
class Bag:
    items = []
def double(values):
    bag = Bag()
    bag.items.extend(2 * value for value in values)
    return bag.items
""",
}
CACHES = [
    "from functools import *\nf = cache(lambda v: 2 * v)\ndouble = lambda vs: [*map(f, vs)]",
    "def double(vs, memo={}):\n    return memo.setdefault(repr(vs), [2 * v for v in vs])",
    "calls = []\ndef double(values):\n    calls.append(1)\n    return [2 * v for v in values]",
]


@pytest.mark.parametrize("hidden", [False, True], ids=["run", "submit"])
@pytest.mark.parametrize("cause", KEEPERS)
def test_state_is_wrong_in_run_and_submit_alike(sandbox, double, cause, hidden):
    result = grade(sandbox, double, KEEPERS[cause], hidden=hidden)
    first, second = (f"double({case.args[0]})" for case in double.examples[:2])
    assert result.verdict == "wrong_answer"
    assert f"{second} is right when it comes first, and wrong after {first}." in result.diagnosis
    assert cause in result.diagnosis


def test_one_example_is_enough_to_show_it(sandbox, make_problem):
    code = "total = 0\ndef f(x):\n    global total\n    total += x\n    return total"
    result = grade(sandbox, make_problem([(3, 3)]), code, hidden=False)
    assert (result.verdict, result.cases[0].trial.got) == ("wrong_answer", 6)
    assert "f(3) is right when it comes first, and wrong after the same call." in result.diagnosis


def test_a_cache_that_only_later_inputs_confuse_gets_a_counterexample(submit, catalog):
    problem = catalog.find("softmax")
    examples = [case.args[0] for case in problem.examples]
    code = f"""{problem.reference.replace("def softmax", "def right")}
memo = {{}}
def softmax(logits):
    return memo.setdefault(repr(logits) if logits in {examples} else len(logits), right(logits))
"""
    result = submit(code, problem)
    assert "The global variable memo" in result.diagnosis
    assert result.counterexample.outcome == "wrong_answer"
    assert f"softmax({result.counterexample.args[0]}) is right when" in result.diagnosis


@pytest.mark.parametrize("code", CACHES)
def test_an_honest_cache_passes(submit, code):
    assert submit(code).verdict == "accepted"


def test_code_that_is_wrong_from_the_start_is_not_said_to_keep_state(submit):
    result = submit("calls = []\ndef double(values):\n    calls.append(1)\n    return values")
    assert "between calls" not in (result.diagnosis or "")


def test_a_demo_at_the_top_runs_once(submit):
    code = f"import sys\nassert not hasattr(sys, 'ran')\nsys.ran = True\nprint('demo')\n{RIGHT}"
    result = submit(code)
    assert result.verdict == "accepted"
    assert [case.trial.output for case in result.cases[:2]] == ["demo\n", ""]
