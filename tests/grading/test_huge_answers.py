"""Whatever code returns or prints, the host's work follows the size of the problem."""

import tracemalloc

import pytest

from judge.grading import leeway
from judge.grading.compare import agree
from judge.grading.custom import try_input
from judge.models.problem import Leeway, Tolerance
from tests.support import outcomes

TO_THE_CHANNEL = "import sys, os; os.write(sys.stdout._channel._write_fd, {})"


def peak_megabytes(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def test_a_huge_answer_is_wrong_and_is_left_unread(submit, double):
    result, peak = peak_megabytes(lambda: submit("def double(values): return [[]] * 99999"))
    assert set(outcomes(result)) == {"wrong_answer"}
    assert "far too large" in result.message
    assert peak < 3


def test_large_answers_to_the_pool_are_not_kept(submit, catalog):
    problem = catalog.find("softmax")
    # So that what the problem's own code returns is known.
    submit("def softmax(l): return []", problem)
    examples = [case.args[0] for case in problem.examples]
    code = f"def softmax(l): return [] if l in {examples} else [[]] * 9999"
    result, peak = peak_megabytes(lambda: submit(code, problem))
    assert result.verdict == "wrong_answer"
    assert peak < 3


@pytest.mark.parametrize("compare", [True, False])
def test_a_huge_answer_to_ones_own_input_is_left_unread(sandbox, double, compare):
    code = "def double(values): return [[]] * 99999"
    result = try_input(sandbox, double, code, {"values": "[1]"}, compare=compare)
    assert result.cases[0].trial.got_text == "<something far too large>"


def test_a_right_answer_has_room_however_long_its_numbers(submit, make_problem):
    problem = make_problem([(1, [0])], hidden=[(30_000, [0] * 30_000)])
    assert submit("def f(n): return [-1e-17 / 3] * n", problem).verdict == "accepted"


def test_a_flood_of_forged_prints_ends_the_run(submit):
    flood = TO_THE_CHANNEL.format("""b'{"printed":""}\\n' * 100""")
    result = submit(f"def double(values):\n    for _ in range(500): {flood}")
    assert "the judge's own channel" in result.message


@pytest.mark.parametrize(("shift", "right"), [(1e-12, True), (0.5, False)])
def test_a_long_answer_in_any_order_takes_few_comparisons(monkeypatch, shift, right):
    comparisons = []
    monkeypatch.setattr(leeway, "agree", lambda *args: comparisons.append(1) or agree(*args))
    guide = [[0, n] for n in range(500)]
    answer = [[shift * (-1) ** n, n + shift] for n in reversed(range(500))]
    ordered = leeway.aligned(answer, guide, [Leeway(order=True)], Tolerance())
    assert agree(guide, ordered, Tolerance()) is right
    assert sorted(ordered) == sorted(answer)
    assert len(comparisons) < 25 * len(guide)
