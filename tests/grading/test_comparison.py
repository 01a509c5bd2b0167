"""Values are compared, never their printed forms."""

from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.catalog.catalog import Catalog
from judge.sandbox.inside.wire import encode
from tests.support import SEEDED, edit, outcomes

BY_NUMBER = {"$dict": [[0, "cat"], [1, "dog"]]}

SAME = [
    (0.5, "np.float64(0.5)"),
    (0.1, "np.float32(0.1)"),
    (0.1, "np.longdouble(0.1)"),
    (0.5, "np.array(0.5)"),
    (0.5, "fractions.Fraction(1, 2)"),
    (0.5, "decimal.Decimal('0.5')"),
    (0.5, "0.5 + 0j"),
    (True, "np.True_"),
    (1, "True"),
    (1, "1.0"),
    (1, "enum.IntEnum('Label', 'ONE').ONE"),
    (0, "-0.0"),
    (None, "None"),
    ("cat", "np.str_('cat')"),
    (["cat"], "np.array(['cat'])"),
    ([1, 2], "(1, 2)"),
    ([1, 2], "range(1, 3)"),
    ([1, 2], "collections.deque([1, 2])"),
    ([1, 2], "collections.namedtuple('Line', 'w b')(1, 2)"),
    ([1, 2], "array.array('d', [1, 2])"),
    ([1, 2], "{'a': 1, 'b': 2}.values()"),
    ([1, 2], "np.ma.array([1, 2])"),
    ([1, 2], "np.array([fractions.Fraction(1), 2])"),
    ([[1, 2]], "np.matrix([[1, 2]])"),
    ([[1, 2], 3], "np.array([1, 2]), np.int8(3)"),
    ([[1], [1]], "[[1]] * 2"),
    ([], "np.array([])"),
    ({"a": 1, "b": 2}, "{'b': 2, 'a': 1}"),
    ({"a": 2}, "collections.Counter('aa')"),
    (BY_NUMBER, "{np.int64(1): 'dog', 0.0: 'cat'}"),
    ([nan, inf, -inf], "np.array([nan, inf, -inf])"),
    (1000, "1000.0009"),
    (0, "9e-10"),
    (10**15, "1e15 + 1"),
    (3**35, "int(3.0**35)"),
]

DIFFERENT = [
    (1000, "1000.002"),
    (0, "2e-9"),
    (2**24 + 1, "int(np.float32(2**24 + 1))"),
    ([0.5, 10**9], "[0.5, 10**9 + 1]"),
    ([1, 2], "[nan, nan]"),
    ([1, 2], "[1, 2, 3]"),
    ([1, 2], "[1]"),
    ([1, 2], "[2, 1]"),
    ([1, 2], "[[1, 2]]"),
    ([1, 2], "{1, 2}"),
    ([1, 2], "{0: 1, 1: 2}"),
    ([1, 2], "'[1, 2]'"),
    ([1, 2], "b'\\1\\2'"),
    ([1, 2], "np.ma.array([1, 2], mask=[0, 1])"),
    ([1, 1], "1"),
    (1, "[1]"),
    (1, "np.array([1])"),
    (1, "'1'"),
    (1, "1 + 1j"),
    (0, "None"),
    (0, "[]"),
    ([], "{}"),
    (["a", "b"], "'ab'"),
    ("cat", "'Cat'"),
    (nan, "0"),
    (nan, "'NaN'"),
    (inf, "-inf"),
    (inf, "1e308"),
    (1e308, "inf"),
    ({"a": 1}, "{'a': 1, 'b': None}"),
    (BY_NUMBER, "{'0': 'cat', '1': 'dog'}"),
    (BY_NUMBER, "{'$dict': [[0, 'cat'], [1, 'dog']]}"),
    (1, "np.float64"),
    (1, "np.dtype(float)"),
    (1, "type('Tensor', (), {'dtype': float})()"),
]


@pytest.mark.parametrize(("expected", "expression"), SAME, ids=[row[1] for row in SAME])
def test_the_same_value_in_another_form_is_accepted(answer, expected, expression):
    assert answer(expected, expression).verdict == "accepted"


@pytest.mark.parametrize(("expected", "expression"), DIFFERENT, ids=[row[1] for row in DIFFERENT])
def test_another_value_is_a_wrong_answer_with_a_reason(answer, expected, expression):
    result = answer(expected, expression)
    assert result.verdict == "wrong_answer"
    assert result.message


def test_a_problem_can_set_its_own_tolerance(answer):
    assert answer(1, "1.005", "tolerance: {relative: 0.01}").verdict == "accepted"
    assert answer(1000, "1005", "tolerance: {relative: 0.01}").verdict == "accepted"
    assert answer(1, "1 + 1e-8", "tolerance: {relative: 1e-10}").verdict == "wrong_answer"


@pytest.mark.parametrize(
    ("expression", "verdict"),
    [
        ("[x + 1, 0.5]", "wrong_answer"),
        ("[x + 1.0, 0.5]", "wrong_answer"),
        ("[x.astype('float32') / 7 * 7.0000005, 0.50001]", "accepted"),
    ],
)
def test_an_integer_in_an_array_problem_must_be_that_integer(
    submit, make_problem, expression, verdict
):
    problem = make_problem([([50_000], [[50_000], 0.5])], settings="dtypes: {x: int64}")
    assert submit(f"def f(x): return {expression}", problem).verdict == verdict


def test_a_cases_tolerance_holds_for_that_case_alone(submit, pack):
    edit(pack / "001-double/tests.json", "[0.5]}", '[0.5], "tolerance": {"absolute": 0.1}}')
    code = "def double(values): return [2 * value + 0.01 for value in values]"
    result = submit(code, Catalog([str(pack)]).find("double"))
    assert outcomes(result)[:2] == ["wrong_answer", "accepted"]


_SCALARS = st.none() | st.booleans() | st.integers(-(2**64), 2**64) | st.floats() | st.text()
_KEYS = st.integers(-3, 3) | st.sampled_from(["a", "0", "$dict", "$opaque", "é"])
VALUES = st.recursive(
    _SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=8,
)


@SEEDED
@given(value=VALUES)
def test_any_plain_value_crosses_the_edge_intact_and_equals_itself(submit, make_problem, value):
    problem = make_problem([(encode(value), encode(value))])
    result = submit("def f(x): print(ascii(x)); return x", problem)
    assert result.verdict == "accepted"
    assert result.cases[0].trial.output == f"{value!a}\n"
    assert result.cases[0].trial.got_text == repr(value)


@SEEDED
@given(
    numbers=st.lists(st.floats(0.01, 1e100) | st.floats(-1e100, -0.01), min_size=1, max_size=6),
    data=st.data(),
)
def test_one_number_outside_the_tolerance_is_found_and_no_other(answer, numbers, data):
    index = data.draw(st.integers(0, len(numbers) - 1))
    near = [number * (1 + data.draw(st.floats(-9e-7, 9e-7))) for number in numbers]
    near[index] = numbers[index] * data.draw(st.sampled_from([1 + 2e-6, 1 - 2e-6, -1, nan, inf]))
    result = answer({"w": numbers}, repr({"w": near}))
    assert result.cases[0].trial.differences == [["w", index]]


@SEEDED
@given(items=st.lists(VALUES, max_size=3), extra=VALUES)
def test_length_and_nesting_must_match(submit, make_problem, items, extra):
    longer = [*items, extra]
    pairs = [(items, longer), (longer, items), ([items], items), (items, [items])]
    problem = make_problem([(encode(got), encode(expected)) for got, expected in pairs])
    assert outcomes(submit("def f(x): return x", problem)) == ["wrong_answer"] * 4
