"""A wrong answer gets its known mistake named, and a small input that shows it."""

import json

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.custom import try_input
from judge.verify.scaffold import scaffold
from tests.support import outcomes

MEAN_MISS = "np.abs(a - p).mean()"


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    pack = scaffold(tmp_path_factory.mktemp("pack"), "misses").parent
    return Catalog([str(pack)]).find("misses")


def solution(expression=MEAN_MISS, before="pass"):
    """`before` is on line 4."""
    return (
        "import numpy as np\n"
        "def mean_absolute_error(actual, predicted):\n"
        "    a, p = np.array(actual), np.array(predicted)\n"
        f"    {before}\n"
        f"    return {expression}\n"
    )


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("(a - p).mean()", "without the absolute value"),
        ("(a - p) @ (a - p) / a.size", "mean squared error"),
        ("np.linalg.norm(a - p, 1)", "the sums of the misses"),
        ("abs(a.mean() - p.mean())", "taking the absolute value last"),
    ],
)
def test_a_known_mistake_is_named_however_it_is_written(submit, problem, expression, words):
    result = submit(solution(expression), problem)
    assert words in result.diagnosis
    assert result.counterexample is None, "an example already fails"


@pytest.mark.parametrize(
    "expression",
    [
        "np.median(abs(a - p))",
        "np.abs(a - p).max()",
        "((a - p) ** 2).sum()",
        "np.abs(a - p).sum() if a.size < 3 else 0",
        "0  # abs(y - guess) and (y - guess) ** 2",
        "a.nothing",
    ],
)
def test_an_unlisted_mistake_is_not_taken_for_a_listed_one(submit, problem, expression):
    result = submit(solution(expression), problem)
    assert result.verdict != "accepted"
    assert result.diagnosis is None


def test_the_pool_is_evidence_for_general_mistakes_too(submit, problem):
    assert "0.5 times" in submit(solution(f"{MEAN_MISS} / 2"), problem).diagnosis


def test_the_counterexample_is_the_smallest_failing_input_and_no_hidden_case(submit, problem):
    result = submit(solution(before="print('seen', actual); a = abs(a)"), problem)
    assert outcomes(result)[:2] == ["accepted", "accepted"]
    found = result.counterexample
    (actual,), (predicted,) = found.args
    assert (found.expected, found.got) == (abs(actual - predicted), abs(-actual - predicted))
    assert found.output == f"seen {[actual]}\n"
    assert found.args not in [case.args for case in problem.hidden]


def test_a_counterexample_can_be_taken_as_custom_input(submit, sandbox, problem):
    code = solution(before="a = abs(a)")
    found = submit(code, problem).counterexample
    assert try_input(sandbox, problem, code, found.args_text, compare=True).cases[0].trial == found


def test_a_counterexample_shows_an_error_with_its_line(submit, problem):
    result = submit(solution(before="actual[1]"), problem)
    assert (result.verdict, result.line) == ("runtime_error", 4)
    assert result.counterexample.message.startswith("IndexError")
    assert len(result.counterexample.args[0]) == 1


def test_a_counterexample_shows_an_endless_loop(submit, problem):
    hurried = problem.model_copy(update={"time_limit": 0.15})
    result = submit(solution(before="while a.size == 1: pass"), hurried)
    assert result.verdict == result.counterexample.outcome == "time_limit"


def test_a_hidden_case_is_not_offered_when_nothing_else_fails(submit, problem):
    result = submit(solution(before="if predicted == [1, 2, 3, 900]: return 0"), problem)
    assert (result.verdict, result.counterexample, result.diagnosis) == ("wrong_answer", None, None)
    assert "900" not in result.model_dump_json()


def test_a_counterexample_comes_from_a_child_that_never_held_a_hidden_case(submit, problem):
    hoard = "np.seen = getattr(np, 'seen', []) + predicted; print(np.seen); a = abs(a)"
    result = submit(solution(before=hoard), problem)
    assert result.counterexample.output
    assert "900" not in result.model_dump_json()


@pytest.mark.parametrize(
    ("hidden_slip", "verdict"), [("pass", "accepted"), ("if 900 in p: return 0", "wrong_answer")]
)
def test_a_pool_that_is_not_judged_never_changes_the_verdict(submit, problem, hidden_slip, verdict):
    unjudged = problem.generated.model_copy(update={"judged": [], "seeds": {}})
    problem = problem.model_copy(update={"generated": unjudged, "generated_hash": "unjudged"})
    in_pool = json.dumps(unjudged.pool[0])
    crash = f"if [actual, predicted] == {in_pool}: import os; os._exit(1)"
    code = solution(before=f"{crash}\n    {hidden_slip}")
    result = submit(code, problem)
    bare = submit(code, problem.model_copy(update={"generated": None}))
    assert result.verdict == verdict
    assert (result.verdict, result.cases) == (bare.verdict, bare.cases)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("/ len(X)", "/ (len(X) * len(w))"),
        (
            "math.sqrt(total / len(train)) or 1",
            "s if (s := (total / len(train))**0.5) > 1e-4 else 1",
        ),
    ],
)
def test_a_coarse_answer_needs_more_evidence(submit, catalog, old, new):
    """Neither is a known mistake, but on small inputs they give much the same accuracies as one."""
    problem = catalog.find("train-and-score")
    result = submit(problem.reference.replace(old, new), problem)
    assert (result.verdict, result.diagnosis) == ("wrong_answer", None)
