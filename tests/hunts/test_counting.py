"""How many bugs remain, whatever the learner has done to the code."""

import pytest

from judge.grading.grade import grade
from judge.models.hunt import hunt_name, tag_of

pytestmark = pytest.mark.usefixtures("shared_caches")

BUGS = ["t starts at two", "epsilon inside the root", "uphill"]
REWRITTEN = """
import numpy as np

def adam(params, gradients, lr, b1, b2, eps):
    w = np.array(params, float)
    m = v = np.zeros_like(w)
    for step, g in enumerate(np.array(gradients, float)):
        m, v = b1 * m + (1 - b1) * g, b2 * v + (1 - b2) * g * g
        t = step + {first}
        w = w - lr / (1 - b1**t) * m / (np.sqrt(v / (1 - b2**t)) + eps)
    return w, m, v
"""


@pytest.fixture(scope="module")
def hunt(catalog):
    return catalog.find(hunt_name("adam", map(tag_of, BUGS)))


@pytest.fixture
def judge(sandbox, hunt):
    return lambda code, hidden=True: grade(sandbox, hunt, code, hidden=hidden)


def test_the_count_falls_in_any_order_and_no_lead_names_a_bug(hunt, judge):
    for position, code in list(enumerate(hunt.planted.versions))[1:]:
        result = judge(code)
        assert (result.verdict, result.diagnosis) == ("wrong_answer", None)
        assert [state == "remains" for state in result.hunt.states] == [
            bool(position >> bit & 1) for bit in range(3)
        ]
        assert (result.hunt.has_other_bug, result.hunt.bugs) == (False, [])
        assert not any(bug in result.model_dump_json() for bug in BUGS)
    assert result.hunt.message == "All 3 bugs remain."


def test_the_bugs_are_explained_only_after_an_accepted_submit(hunt, judge):
    right = hunt.planted.versions[0]
    assert (judge(right, hidden=False).hunt.remaining, judge(right, False).hunt.bugs) == (0, [])
    bugs = {bug.name: bug for bug in judge(right).hunt.bugs}
    assert set(bugs) == set(BUGS)
    [change] = bugs["t starts at two"].changes
    assert (change.function, change.before, change.after) == (
        "adam",
        ["    for t, gradient in enumerate(gradients, start=2):"],
        ["    for t, gradient in enumerate(gradients, start=1):"],
    )


def test_rewritten_code_is_counted_by_what_it_does(judge):
    report = judge(REWRITTEN.format(first=2)).hunt
    assert (report.message, report.has_other_bug) == ("1 of the 3 bugs remains.", False)
    assert judge(REWRITTEN.format(first=1)).verdict == "accepted"


@pytest.mark.parametrize(
    "code",
    [REWRITTEN.format(first=3), REWRITTEN.format(first="oops"), "def adam(*_):\n    return None"],
    ids=["a new bug", "an error", "no answer"],
)
def test_code_that_is_like_no_version_gets_no_count(judge, code):
    report = judge(code).hunt
    assert (report.remaining, report.has_other_bug) == (None, True)
    assert "remains" not in report.states


def test_a_rare_bug_of_ones_own_is_told_from_the_planted_ones(judge):
    for first, remaining in ((2, 1), (1, 0)):
        code = REWRITTEN.format(first=first).replace("w, m, v", "w, m + (len(w) == 3), v")
        report = judge(code).hunt
        assert (report.remaining, report.has_other_bug) == (remaining, True)


def test_code_that_does_not_run_is_not_blamed_for_more(judge):
    report = judge("def adam(:").hunt
    assert (report.remaining, report.has_other_bug) == (None, False)


def test_other_random_draws_are_not_taken_for_a_new_bug(sandbox, catalog):
    hunt = catalog.find(hunt_name("dropout", map(tag_of, ["one mask for all rows", "scaled down"])))
    for position, code in list(enumerate(hunt.planted.versions))[1:]:
        redrawn = code.replace("np.random.", "(np.random.random(3), np.random)[1].")
        report = grade(sandbox, hunt, redrawn, hidden=False).hunt
        assert (report.remaining, report.has_other_bug) == (position.bit_count(), False)
