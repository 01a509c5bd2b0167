"""A failure is told in the learner's terms."""

import json

import pytest

from judge.grading.grade import grade
from tests.support import RIGHT, double_after, outcomes


def test_a_failed_example_shows_input_values_difference_and_prints(submit):
    result = submit("def double(values):\n    print('given', values)\n    return [2, 5]")
    trial = result.cases[0].trial
    assert (trial.args, trial.args_text) == ([[1, 2]], {"values": "[1, 2]"})
    assert (trial.expected, trial.got, trial.differences) == ([2, 4], [2, 5], [[1]])
    assert result.message == trial.message == "At [1]: expected 4, but got 5."
    assert [case.trial.output for case in result.cases[:2]] == ["given [1, 2]\n", "given [0.25]\n"]


def test_prints_survive_an_error(submit):
    trial = submit(double_after("print('before'); 1 / 0")).cases[0].trial
    assert (trial.output, trial.got_text) == ("before\n", None)


def test_a_warning_from_within_numpy_is_shown_at_the_learners_line(submit):
    result = submit(double_after("import numpy as np\nnp.mean([])"))
    assert result.verdict == "accepted"
    output = result.cases[0].trial.output
    assert output.startswith("Line 3: RuntimeWarning: Mean of empty slice")
    assert ".py" not in output


def test_a_failed_import_does_not_say_where_numpy_is_installed(submit):
    result = submit(double_after("from numpy import averge"))
    assert result.message == "ImportError: cannot import name 'averge' from 'numpy'"


def test_the_input_is_shown_as_given_though_the_code_changed_it(submit):
    assert submit(double_after("values.clear()")).cases[0].trial.args == [[1, 2]]


def test_a_misspelt_name_gets_its_line_and_a_suggestion(submit):
    result = submit("def double(values):\n    doubled = values * 2\n    return doubeld\n")
    assert (result.verdict, result.line) == ("runtime_error", 3)
    assert result.message == "NameError: name 'doubeld' is not defined\nDid you mean doubled?"
    [frame] = result.cases[0].trial.traceback
    assert (frame.line, frame.function, frame.text) == (3, "double", "return doubeld")


def test_a_traceback_holds_only_the_learners_own_lines(submit):
    code = "import statistics\ndef helper(): statistics.mean([])\ndef double(values): helper()"
    traceback = submit(code).cases[0].trial.traceback
    assert [(frame.line, frame.function) for frame in traceback] == [(3, "double"), (2, "helper")]


def test_a_recursive_line_is_shown_once_with_its_count(submit):
    [frame] = submit(double_after("double(values)")).cases[0].trial.traceback
    assert frame.repeats > 500


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("", None, "doesn't define a function named double."),
        ("from math import sqrt", None, "doesn't define a function named double."),
        ("\ndef Double(values): pass", 2, "It defines Double: is that the one to rename?"),
        ("def helper(): pass\ndef doubel(values): pass", 2, "It defines doubel"),
        ("class Solution:\n    def double(self, values): pass", 2, "out of the class Solution"),
        ("double = [2, 4]", None, "should be a function, but your code sets it to a list"),
        ("\ndef double(): pass", 2, "called with 1 argument, in order, but yours has 0 parameters"),
        ("def double(self, values): pass", 1, "yours has 2 parameters: double(self, values)"),
        ("def double(*, values): pass", 1, "double(*, values)"),
        ("def double(values):\n    return values.shape", 2, "np.array("),
        ("def double(values):\n    return len(values, 1)", 2, "TypeError: len() takes"),
        ("def double(values):\n    return np.array(values)", 2, "at the top: import numpy as np"),
        ("def double(values: List[float]): pass", 1, "at the top: from typing import List"),
        ("def double(values):\n    raise KeyboardInterrupt", 2, "KeyboardInterrupt"),
        ("class Odd(Exception):\n    def __str__(self): 1 / 0\nraise Odd", 3, "Odd"),
        ("def double(values):\n    raise ValueError('x' * 10**6)", 2, "ValueError: xxx"),
        ("def double(values):\n    raise ValueError('\\ud800')", 2, "ValueError"),
    ],
)
def test_an_error_gets_a_plain_message_and_its_line(submit, code, line, words):
    result = submit(code)
    assert (result.verdict, result.line) == ("runtime_error", line)
    assert words in result.message


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("def double(values)\n    return values", 1),
        ("def double(values):\n    x = [1,\n    return x", 2),
        ("def double(values):\nreturn values", 2),
        ("def double(values):\n\tx = 1\n        return x", 3),
        ("def double(values):\n    return \u201c2\u201d", 2),
        ("import math\nreturn 1", 2),
    ],
)
def test_a_syntax_error_gets_its_line_and_runs_nothing(submit, code, line):
    result = submit(code)
    assert (result.verdict, result.line) == ("syntax_error", line)
    assert result.traceback[0].text == code.split("\n")[line - 1].strip()
    assert outcomes(result) == ["skipped"] * 5


@pytest.mark.parametrize(
    "code", ["x = 1\0", "(" * 5000, "x = " + "-" * 50_000 + "1"], ids=["NUL", "brackets", "signs"]
)
def test_source_that_python_cannot_read_is_a_syntax_error(submit, code):
    assert submit(code).verdict == "syntax_error"


def test_a_printed_answer_is_told_from_a_missing_one(submit):
    printed = submit("def double(values): print([2 * value for value in values])")
    assert printed.verdict == "wrong_answer"
    assert "Return the answer: don't print it" in printed.message
    missing = submit("print('loaded')\ndef double(values): pass")
    assert missing.message == "Your function returned None. Is a return statement missing?"


@pytest.mark.parametrize(
    ("expected", "expression", "words"),
    [
        ([1, 2], "[1, 2, 3]", "Wrong shape: expected a list of 2 items, but got a list of 3 items"),
        ([1, 2], "[[1], [2]]", "expected a list of 2 items, but got 2 rows of 1 item."),
        ([[1, 2]], "np.ones((1, 2, 1))", "but got nested lists of shape (1, 2, 1)"),
        ([1, 2], "3", "Wrong shape: expected a list of 2 items, but got 3."),
        (3, "[3]", "Wrong shape: expected 3, but got a list of 1 item."),
        ([[1, 2], 3], "[[1], 3]", "At [0]: wrong shape: expected a list of 2 items"),
        ([1, 2], "[]", "but got an empty list"),
        ([1, 2], "[nan, nan]", "At [0]: expected 1, but got NaN. NaN comes from"),
        ([1, 2], "(x for x in [1, 2])", "but got a generator object"),
        ([1, 2], "{1, 2}", "but got a set"),
        (1, "'1'", "Expected 1, but got the string '1'."),
        ({"w": 1, "b": 2}, "{'w': 1, 'bias': 2}", "missing 'b'; unexpected 'bias'"),
        ({"w": [[1, 2]]}, "{'w': [[1, 3]]}", "At w[0][1]: expected 2, but got 3."),
        ({"a b": {"c": 1}}, "{'a b': {'c': 3}}", 'At ["a b"]["c"]: expected 1, but got 3.'),
        (13.302384506733432, "2 / 3", "Expected 13.3024, but got 0.666667."),
        (1 / 3, "0.333333 - 4e-7", "Expected 0.3333333, but got 0.3333326."),
        (123456789.25, "-1e-30 / 3", "Expected 123456789.0, but got -3.33333e-31."),
        (10**15, "inf", "Expected 1000000000000000, but got inf."),
    ],
)
def test_a_wrong_answer_says_how_it_differs(answer, expected, expression, words):
    assert words in answer(expected, expression).message


def test_the_result_is_strict_json_whatever_came_back(answer):
    result = answer([1, 2, 3], "[nan, -inf, {1: inf}]")
    trial = json.loads(result.model_dump_json(), parse_constant=pytest.fail)["cases"][0]["trial"]
    assert trial["got"] == ["NaN", "-Infinity", {"1": "Infinity"}]
    assert trial["got_text"] == "[nan, -inf, {1: inf}]"


def test_run_judges_the_examples_and_submit_every_case(sandbox, double):
    code = double_after("if not values: return None")
    run, submitted = (grade(sandbox, double, code, hidden=hidden) for hidden in (False, True))
    assert (run.verdict, run.passed, run.total) == ("accepted", 2, 2)
    assert (submitted.verdict, submitted.passed, submitted.total) == ("wrong_answer", 4, 5)
    assert submitted.cases[:2] == run.cases
    assert submitted.message == 'Your code gave a wrong answer on the hidden case "No numbers".'


def test_the_starter_is_rejected_and_the_reference_accepted(submit, double):
    assert submit(double.starter).verdict == "wrong_answer"
    assert submit(double.reference).verdict == submit(RIGHT).verdict == "accepted"


@pytest.mark.parametrize("method", ["__mul__", "__add__", "tanh"])
def test_an_unwritten_method_is_blamed_and_not_the_code_that_uses_it(submit, catalog, method):
    problem = catalog.find("scalar-autograd")
    lines = problem.reference.split("\n")
    line = next(n for n, text in enumerate(lines, 1) if f"def {method}(" in text)
    lines.insert(line, "        return")
    result = submit("\n".join(lines), problem)
    assert (result.verdict, result.line) == ("runtime_error", line)
    assert result.message.startswith(f"Value.{method} returned None")
    assert "step" not in result.message


def test_a_none_that_is_an_answer_is_not_blamed_for_a_later_error(submit, make_problem):
    code = "def f(x): return None\ndef g(x): return x + 1"
    steps = "inputs: [x]\nsteps: [a = f(x), b = g(x)]\nresults: [a, b]"
    problem = make_problem([(1, {"a": None, "b": 2})], settings=steps, reference=code)
    result = submit(code.replace("+ 1", "+ None"), problem)
    assert (result.line, result.message[:9]) == (2, "TypeError")


@pytest.mark.parametrize(
    ("name", "words"),
    [("linear-programming-classifier", "can be separated"), ("best-split", "but got None")],
)
def test_where_none_can_be_right_it_is_not_taken_for_a_missing_return(submit, catalog, name, words):
    problem = catalog.find(name)
    assert words in submit(f"def {problem.function}(X, y): print(y)", problem).message


def test_a_tuple_of_vectors_is_not_described_as_a_matrix(submit, make_problem):
    reference = "def f(x) -> tuple[list, list]: return [1, 2], [3, 4]"
    problem = make_problem([(0, [[1, 2], [3, 4]])], reference=reference)
    assert submit("def f(x): return [1], [3]", problem).message.startswith("At [0]: wrong shape")
    assert "a tuple of 2 parts" in submit("def f(x): return [1, 2, 3]", problem).message


def test_an_answer_is_shown_without_a_negative_zero(submit, make_problem):
    problem = make_problem([(-0.0, [-0.0, 1, False])])
    trial = submit("def f(x): return [x, x, False]", problem).cases[0].trial
    assert (trial.expected_text, trial.got_text) == ("[0.0, 1, False]", "[0.0, 0.0, False]")
    assert (trial.args_text, trial.message) == ({"x": "-0.0"}, "At [1]: expected 1, but got 0.0.")
