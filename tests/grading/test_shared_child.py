"""Programs that share a child do not meet each other."""

import pytest

from judge.grading.shared_child import SharedChild
from judge.models.problem import Call

COUNTS = "seen = []\ndef double(values):\n    seen.append(1)\n    return len(seen)"


@pytest.fixture
def run(sandbox, double):
    with SharedChild(sandbox, double) as child:
        yield lambda code, **options: [
            attempt.failure.kind if attempt.failure else attempt.value
            for attempt in child.run(code, [Call(args=[[1]])] * 2, **options)
        ]


def test_each_run_has_a_new_module(run):
    assert run(COUNTS) == run(COUNTS) == [1, 2]
    assert run(COUNTS, ending="seen.append(1)") == [2, 3]
    assert run(COUNTS) == [1, 2]
    assert run("def double(values): return seen") == ["exception"] * 2


def test_a_seed_does_not_outlive_its_program(run):
    def drawn_after_a_seed():
        run("import random\ndef double(values): random.seed(0)")
        return run("import random\ndef double(values): return random.random()")

    assert drawn_after_a_seed() != drawn_after_a_seed()


@pytest.mark.parametrize(
    ("code", "outcomes"), [("def double(:", []), ("import os\nos._exit(0)", ["crash"])]
)
def test_the_next_program_runs_after_one_that_ends_the_child(run, code, outcomes):
    assert run(COUNTS) == [1, 2]
    assert run(code) == outcomes
    assert run(COUNTS) == [1, 2]
