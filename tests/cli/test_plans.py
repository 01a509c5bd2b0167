"""A plan, practice and a mock interview in the terminal and from Python, here and on a site."""

import json
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pytest

from judge.errors import UserError
from judge.notebook.api import Judge
from tests.cli.command import RIGHT, saved
from tests.study.support import DIAGNOSIS, LOOP_FREE, NO_BIAS, add_study


@pytest.fixture
def pack(pack):
    return add_study(pack)


@pytest.mark.parametrize("where", ["here", "on a site"])
def test_a_plan_practice_and_an_interview(request, mljudge, where):
    if where == "on a site":
        server = ("--server", request.getfixturevalue("site").url)
        mljudge = partial(
            lambda call, *words, **more: call(*words, *server, **more), mljudge, packs=()
        )
    assert "warm-up  Warm-up · 3 days · 0 of 6 done" in mljudge("plan").stdout
    by = date.today() + timedelta(3)
    assert "3 days to go" in mljudge("plan", "warm-up", "--by", by).stdout
    mljudge("reference", "double", "--show-me")
    assert "mljudge show linear-predictions" in mljudge("submit", saved(RIGHT)).stdout
    assert "✓ Double" in mljudge("today").stdout
    assert "next in your plan" in mljudge("progress").stdout

    [practice] = json.loads(mljudge("practice", "--json").stdout)
    assert (practice["problem"], practice["due"]) == ("double.practice-1", by.isoformat())
    mljudge("start", practice["problem"], "again.py")
    saved(Path("again.py").read_text() + RIGHT.replace("2 * v", "v + v"), "again.py")
    mljudge("submit", "double", "again.py")
    assert "double.practice-2" in mljudge("practice").stdout
    assert mljudge("accepted", "double").stdout == RIGHT
    assert "Nothing is waiting" in mljudge("practice", "--dismiss", "1").stdout
    assert "No practice of 'double'" in mljudge("practice", "--dismiss", "double", status=2).stderr

    assert "Mock interview: 10:00 left" in mljudge("interview", "--start", "--minutes", "10").stdout
    [file] = Path().glob("linear_predictions_interview_*.py")
    file.write_text(file.read_text() + NO_BIAS)
    own = json.loads(mljudge("interview", "--json").stdout)["tasks"][0]["problem"]
    cell = {"cell_type": "code", "source": f"%%mljudge {own}\n{NO_BIAS}"}
    notebook = saved(json.dumps({"cells": [cell]}), "work.ipynb")
    for words in ([file], ["3", file], [notebook], ["linear-predictions", notebook]):
        assert DIAGNOSIS not in mljudge("submit", *words, status=1).stdout
    assert "under way: mljudge interview" in mljudge("list").stdout
    assert "Your answer: " in mljudge("debug", file, PYTHONBREAKPOINT="0").stdout
    assert "mock interview has no hints" in mljudge("hint", own).stdout
    assert "mock interview has no lesson" in mljudge("lesson", own).stdout
    for words in (
        ["start", "column-sums"],
        ["submit", "linear-predictions", saved(NO_BIAS)],
        ["submit", "double", file],
        ["lesson", "linear-predictions"],
        ["hint", "double"],
        ["reference", own, "--show-me"],
        ["accepted", "double"],
        ["explain", file],
        ["hunt", "linear-predictions"],
    ):
        assert "mock interview" in mljudge(*words, status=2).stderr
    review = mljudge("interview", "--end").stdout
    assert DIAGNOSIS in review
    assert "4 Submits" in review
    assert "Bug: tripled" in review
    assert "Hint 1" in mljudge("hint", own).stdout


def test_the_same_from_python(pack, warm_data_dir):
    with Judge([pack]) as judge:
        plans = judge.plans()
        assert "Warm-up" in repr(plans)
        with pytest.raises(UserError, match="YYYY-MM-DD"):
            judge.follow_plan(plans[0].name, by="Friday")
        assert "• Double" in repr(judge.follow_plan(plans[0].name))
        for wrong in ({"minutes": "30"}, {"difficulty": "Easy"}):
            with pytest.raises(UserError, match=f"^{next(iter(wrong))} is"):
                judge.start_interview(**wrong)
        interview = judge.start_interview()
        assert judge.submit(interview.tasks[0].problem, LOOP_FREE).accepted
        assert "had no such loop" in repr(judge.end_interview())
        assert judge.plan("warm-up").days[-1].tasks[-1].done
        judge.leave_plan("warm-up")
        judge.submit("double", RIGHT)  # The interview's hunt showed its reference.
        [waiting] = judge.practice()
        assert judge.dismiss_practice(waiting.problem) == []
        assert judge.today().is_empty
