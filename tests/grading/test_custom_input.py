"""A learner tries their own arguments, beside the reference."""

import pytest

from judge.errors import UserError
from judge.grading.arguments import read_arguments
from judge.grading.custom import try_input
from tests.support import RIGHT, double_after

SUMS = "def column_sums(rows, scale): return [scale * sum(c) for c in zip(*rows)]"


def test_the_answer_is_shown_beside_the_references(sandbox, double):
    code = "def double(values): print('hi'); return [value + 2 for value in values]"
    result = try_input(sandbox, double, code, {"values": " (2, -1e1,)\n"}, compare=True)
    trial = result.cases[0].trial
    assert (result.verdict, trial.output) == ("wrong_answer", "hi\n")
    assert (trial.args, trial.expected, trial.got) == ([[2, -10]], [4, -20], [4, -8])
    assert try_input(sandbox, double, RIGHT, trial.args_text, compare=True).verdict == "accepted"


def test_a_random_argument_is_drawn_once_for_both_sides_and_anew_each_time(sandbox, double):
    for text in ("np.random.randn(3)", "rng.normal(size=3)", "[random.random()] * 3"):
        results = [try_input(sandbox, double, RIGHT, {"values": text}, compare=True) for _ in "ab"]
        first, second = (result.cases[0].trial for result in results)
        assert first.got == first.expected == [2 * value for value in first.args[0]]
        assert first.args_text == {"values": repr(first.args[0])} != second.args_text


def test_an_argument_may_name_an_earlier_one(sandbox, column_sums):
    texts = {"scale": "rows.max() + 1", "rows": "np.arange(4).reshape(2, 2)"}
    trial = try_input(sandbox, column_sums, SUMS, texts, compare=True).cases[0].trial
    assert trial.args_text == {"rows": "[[0, 1], [2, 3]]", "scale": "4"}


def test_an_earlier_argument_is_an_array_where_the_problem_passes_one(sandbox, column_sums):
    problem = column_sums.model_copy(update={"arrays": ["rows"]})
    assert read_arguments(sandbox, problem, {"rows": "[[1, 2]]", "scale": "rows.size"})[1] == 2


def test_literals_need_no_child(column_sums):
    assert read_arguments(None, column_sums, {"rows": "[(1, -2.5)]", "scale": "3"}) == [
        [[1, -2.5]],
        3,
    ]


def test_a_closed_reference_gives_no_answer(sandbox, double):
    result = try_input(sandbox, double, RIGHT, {"values": "[21]"}, compare=False)
    trial = result.cases[0].trial
    assert (trial.got, trial.outcome, trial.expected_text) == ([42], None, None)


def test_arguments_go_by_name_in_any_order(sandbox, column_sums):
    result = try_input(sandbox, column_sums, SUMS, {"scale": "2", "rows": "[[3]]"}, compare=True)
    assert result.cases[0].trial.got == [6]


def test_a_parameter_with_a_default_may_be_left_blank(sandbox, make_problem):
    reference = "def f(x, factor=2): return x * factor"
    problem = make_problem([(1, 2)], reference=reference)
    for factor, expected in (("", 8), ("3", 12)):
        result = try_input(sandbox, problem, reference, {"x": "4", "factor": factor}, compare=True)
        assert result.cases[0].trial.expected == expected


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("\ndef double(", "syntax_error"),
        ("import jax\njax.grad", "rule_violation"),
        (double_after("1 / 0"), "runtime_error"),
    ],
)
def test_broken_code_gets_its_usual_verdict_and_line(sandbox, double, code, verdict):
    result = try_input(sandbox, double, code, {"values": "[1]"}, compare=True)
    assert (result.verdict, result.line) == (verdict, 2)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("", "Give a value for rows"),
        ("[[1, 2]", "rows can't be read"),
        ("[[1 2]]", "rows can't be read"),
        ("[[1]]\0", "rows"),
        ("[[1 / 0]]", "rows can't be worked out. ZeroDivisionError: division by zero."),
        ("[[scale]]", "name 'scale' is not defined. It can use np, rng, math, random. Put text"),
        ("np.random.randn((3, 2))", "rows can't be worked out. TypeError"),
        ("np.random.randn(50, 50)", "rows is too large"),
        ("np.ones((200, 200))", "rows is too large"),
        ("np.ones((1000, 1000))", "rows is too large"),
        ("np.ones((10**5, 10**5))", "rows is too large"),
        ("[sum(range(10**12))]", "rows took more than 1 second"),
        ("(row for row in [[1]])", "rows can't be used: a generator object is not plain data"),
        ("[{1, 2}]", "a set is not plain data"),
        ("[[1j]]", "a complex number is not plain data"),
        ("[" + "9" * 400 + "+1j]", "rows can't be worked out. OverflowError"),
        ("[{-" + "9" * 400 + "-0j: 1}]", "rows can't be worked out. OverflowError"),
        ("[{[1]: 2}]", "unhashable"),
        ("[['\\ud800']]", "rows holds half of a character"),
        ("[[str('\ud800')]]", "rows holds half of a character"),
        ("[" * 100 + "]" * 100, "rows"),
        ("[" * 5000, "rows"),
        ("-" * 19_000 + "1", "rows"),
        ("[[" + "9" * 5000 + "]]", "rows"),
        ("[" + "1, " * 10_000 + "]", "over the limit of 20,000 characters"),
        ("5", "rows should be a list, such as [[1, 2], [3, 4]]"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_a_bad_argument_gets_a_clear_message(sandbox, column_sums, rows, words):
    with pytest.raises(UserError) as refusal:
        try_input(sandbox, column_sums, SUMS, {"rows": rows, "scale": "1"}, compare=True)
    assert words in str(refusal.value)


def test_an_argument_runs_only_in_the_sandbox(sandbox, double, tmp_path):
    text = f"[open({str(tmp_path / 'ran')!r}, 'w').close()]"
    with pytest.raises(UserError):
        try_input(sandbox, double, RIGHT, {"values": text}, compare=True)
    assert not (tmp_path / "ran").exists()


def test_an_unknown_parameter_is_refused_with_the_signature(sandbox, double):
    with pytest.raises(UserError, match=r"double\(values\) has no parameter 'xs'"):
        try_input(sandbox, double, RIGHT, {"xs": "[1]"}, compare=True)


def test_the_references_prints_and_errors_are_never_shown(sandbox, make_problem):
    problem = make_problem(
        [(1, 1)], reference="def f(x): print('mine'); assert x, 'mine'; return x"
    )
    result = try_input(sandbox, problem, "def f(x): return x", {"x": "2"}, compare=True)
    assert "mine" not in result.model_dump_json()
    with pytest.raises(UserError, match="These arguments have no answer") as refusal:
        try_input(sandbox, problem, "def f(x): return x", {"x": "0"}, compare=True)
    assert "mine" not in str(refusal.value)
