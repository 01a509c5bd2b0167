"""Runaway code gets the right verdict on every back end, and harms no later submission."""

import pytest

from tests.support import double_after, outcomes

STUBBORN_LOOP = """
    import signal
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    while True:
        try:
            while True: pass
        except BaseException:
            pass
"""
STUBBORN_FLOOD = """
    for _ in range(10_000):
        try:
            print("x" * 10_000)
        except BaseException:
            pass
"""
# Bounded, since the process back end only watches memory, and then patient enough to be seen.
HOARD = """
    import time
    hoard = [b"x" * 2**24 for _ in range(30)]
    time.sleep(5)
"""


@pytest.mark.parametrize(
    "statements", [STUBBORN_LOOP, "import time; time.sleep(60)"], ids=["loop", "sleep"]
)
def test_code_that_never_ends_runs_out_of_time(submit, back_end, hurried, statements):
    result = submit(back_end, double_after(statements), hurried)
    assert result.verdict == "time_limit"
    assert "0.15 s on one case" in result.message
    assert outcomes(result) == ["time_limit", *["skipped"] * 4]


@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        double_after("sum(range(10**11))"),
        double_after(
            "import _thread; lock = _thread.allocate_lock(); lock.acquire(); lock.acquire()"
        ),
    ],
    ids=["while loading", "inside C", "deadlock"],
)
def test_the_time_limit_holds_wherever_code_is_stuck(submit, each_runtime, hurried, code):
    assert submit(each_runtime, code, hurried).verdict == "time_limit"


def test_an_endless_third_case_leaves_the_first_two_outcomes(submit, each_runtime, hurried):
    result = submit(each_runtime, double_after("while len(values) == 3: pass"), hurried)
    assert outcomes(result) == ["accepted", "accepted", "time_limit", "skipped", "skipped"]
    assert (result.verdict, result.passed, result.total) == ("time_limit", 2, 5)


def test_starting_the_interpreter_is_not_charged_to_the_learner(submit, back_end, double):
    two_ticks = double.model_copy(update={"time_limit": 0.11})
    code = double_after("if values == [1, 2]: import time; time.sleep(0.06)")
    assert submit(back_end, code, two_ticks).verdict == "accepted"


def test_hoarding_memory_meets_the_memory_limit(submit, back_end, double):
    patient = double.model_copy(update={"time_limit": 10})
    result = submit(back_end, double_after(HOARD), patient)
    assert result.verdict == "memory_limit"
    assert "256 MB" in result.message


@pytest.mark.parametrize("statements", ["[0] * 10**10", "import numpy; numpy.ones((10**5, 10**5))"])
def test_one_huge_allocation_is_refused_with_its_line(submit, confined, statements):
    result = submit(confined, double_after(statements))
    assert (result.verdict, result.line) == ("memory_limit", 2)


def test_memory_filled_with_small_objects_still_gets_its_verdict(submit, each_runtime, double):
    code = double_after("""
        chain = None
        for _ in range(2_000_000):
            chain = (chain, bytes(400))
    """)
    patient = double.model_copy(update={"time_limit": 10})
    result = submit(each_runtime, code, patient)
    assert result.verdict == "memory_limit", result.message


def test_most_of_the_stated_memory_can_be_used(submit, confined):
    assert submit(confined, double_after("bytes(200 * 2**20)")).verdict == "accepted"


def test_a_flood_of_prints_meets_the_output_limit(submit, back_end):
    result = submit(back_end, double_after(STUBBORN_FLOOD))
    assert result.verdict == "output_limit"
    assert result.cases[0].trial.output.endswith("[the rest is not shown]")
    assert len(result.model_dump_json()) < 20_000


@pytest.mark.parametrize("value", ["[0.5] * 10**6", "'x' * 2_000_000"])
def test_a_huge_return_value_meets_the_output_limit(submit, back_end, value):
    result = submit(back_end, double_after(f"return {value}"))
    assert result.verdict == "output_limit"
    assert len(result.model_dump_json()) < 20_000


@pytest.mark.parametrize(
    "value",
    [
        "range(10**12)",
        "np.broadcast_to(1.0, (10**6, 10**6))",
        "[[[0] * 1000] * 1000] * 1000",
        "['x' * 10**6] * 300",
        "'x' * 150_000_000",
    ],
)
def test_a_value_that_is_huge_only_once_written_out_meets_it_too(submit, each_runtime, value):
    result = submit(each_runtime, double_after(f"import numpy as np; return {value}"))
    assert result.verdict == "output_limit"


def test_a_circular_return_value_is_a_wrong_answer(submit, back_end):
    result = submit(back_end, double_after("loop = [2]; loop.append(loop); return loop"))
    assert result.verdict == "wrong_answer"
    assert "a list that contains itself" in result.message


@pytest.mark.parametrize(
    "statements",
    ["for _ in range(5000): values = [values]\nreturn values", "return [10**5000, 4]"],
    ids=["deep nesting", "enormous integer"],
)
def test_a_monstrous_return_value_is_a_wrong_answer(submit, each_runtime, statements):
    result = submit(each_runtime, double_after(statements))
    assert result.verdict == "wrong_answer"
    assert result.model_dump_json()


@pytest.mark.parametrize(
    ("statements", "advice"),
    [
        ("double(values)", "base case"),
        ("input()", "arguments"),
        ("import sys; sys.exit(0)", "Return the answer"),
        ("exit()", "Return the answer"),
    ],
)
def test_recursion_input_and_exit_are_errors_with_advice(submit, back_end, statements, advice):
    result = submit(back_end, double_after(statements))
    assert (result.verdict, result.line) == ("runtime_error", 2)
    assert advice in result.message
    assert outcomes(result) == ["runtime_error"] * 5


@pytest.mark.parametrize(
    "ending", ["import os; os._exit(0)", "import ctypes; ctypes.memset(0, 0, 1)"]
)
def test_a_crashed_interpreter_is_an_error_that_keeps_the_prints(submit, back_end, ending):
    result = submit(back_end, double_after(f"print('so far'); {ending}"))
    assert result.verdict == "runtime_error"
    assert "Python stopped" in result.message
    assert result.cases[0].trial.output == "so far\n"


def test_endless_recursion_under_a_raised_limit_is_still_the_learners_fault(submit, each_runtime):
    code = double_after("import sys; sys.setrecursionlimit(50_000)\ndouble(values)")
    result = submit(each_runtime, code)
    assert result.verdict == "runtime_error"
    assert "base case" in result.message
