"""The mistakes that any problem invites are named, and nothing else is."""

import math

import pytest

from judge.grading.grade import grade

VECTORS = [[1.23456, -2.5, 7.00007], [0.31415, 4.0], [9.87654]]
MATRICES = [[[1, 2, 3], [4, 5, 6]], [[1, 2], [3, 4]]]
PAIRS = [[[1.5, 2.0], 3.0], [[4.0], -5.0], [[6.0, 1.0, 2.0], 0.5]]
MIXED = [[1, 2], [3.5, -4.5], [7.25, 9.75], [0.5, 0.25]]
TABLES = [[[n + row, n * row + 9] for row in range(n)] for n in range(1, 7)]
RUNS = [list(range(n, 2 * n)) for n in range(1, 8)]
WORDS = [list(word) for word in ("bca", "zy", "k", "the", "of", "cat")]
DICTS = [{"w": [1.5, 2.0], "b": 3.0}, {"w": [4.0], "b": -5.0}, {"w": [7.0], "b": 0.5}]


@pytest.fixture
def diagnose(submit, make_problem):
    """The diagnosis of returning an expression of `x`, where `x` itself is right."""

    def run(values, expression, hidden=()):
        problem = make_problem([(x, x) for x in values], [(x, x) for x in hidden])
        result = submit(f"import numpy as np\ndef f(x): return {expression}", problem)
        assert result.verdict in ("wrong_answer", "runtime_error")
        return result.diagnosis

    return run


@pytest.mark.parametrize(
    ("values", "expression", "words"),
    [
        (MATRICES, "np.transpose(x)", "Your answer is transposed"),
        (VECTORS, "-np.array(x)", "Your answer is negated"),
        (VECTORS, "np.array(x) / 2", "every number is 0.5 times"),
        (VECTORS, "np.array(x) * -100", "every number is -100 times"),
        (VECTORS, "np.round(x, 4)", "rounded to 4 decimal places"),
        (VECTORS, "np.round(x, 1)", "rounded to 1 decimal place."),
        (VECTORS, "[round(v) for v in x]", "rounded to whole numbers"),
        (VECTORS, "[x]", "extra dimension"),
        (VECTORS, "np.reshape(x, (-1, 1))", "extra dimension"),
        ([1.5, 2.5], "np.array([x])", "extra dimension"),
        (PAIRS, "x[1], x[0]", "the right parts in the wrong order"),
        (PAIRS, "x[0], -x[1]", "Part [1] of your answer is negated"),
        (PAIRS, "x[0], [x[1]]", "Part [1] of your answer has the right values inside an extra"),
        (
            DICTS,
            "x | {'w': np.array(x['w']) * 2}",
            "In your answer, w is off by a constant",
        ),
        (VECTORS, "np.array(x).astype(int)", "Your answer is truncated to integers. "),
        (MIXED, "np.trunc(x) if x[0] > 1 else x", "truncated to integers wherever it is wrong"),
        (VECTORS, "np.floor(x)", "Your answer is rounded down to integers."),
        (VECTORS, "x[::-1]", "Your answer has the right values in reverse order."),
        (RUNS, "x[1:] + x[:1]", "the right values in another order."),
        (WORDS, "sorted(x)", "the right values in another order."),
        (TABLES, "x[1:] + x[:1]", "the right rows in another order."),
        (TABLES, "[row[::-1] for row in x]", "the right values in another order."),
        (TABLES, "[x[-1]] * len(x)", "Your answer has identical rows"),
    ],
)
def test_a_general_mistake_is_named(diagnose, values, expression, words):
    assert words in diagnose(values, expression)


@pytest.mark.parametrize(
    ("values", "expression"),
    [
        (VECTORS, "np.array(x) + 1"),
        (VECTORS, "np.array(x) * len(x)"),
        (VECTORS, "np.abs(x)"),
        (VECTORS, "np.zeros(len(x))"),
        (VECTORS, "np.ceil(x)"),
        (VECTORS, "np.trunc(x) if len(x) > 1 else [10.5]"),
        ([[0.25, 0.75], [0.5, 1.75], [0.9]], "np.trunc(x)"),
        ([[1] + [0] * n for n in range(1, 8)], "sorted(x)"),
        ([[3, 1, 2, 5, 4]], "sorted(x)"),
        ([[0, 2, 1], [1, 0, 2, 2]], "sorted(x)"),
        (VECTORS, "x[::-1] if len(x) > 1 else [0]"),
        (TABLES, "np.zeros(np.shape(x))"),
        (TABLES, "[x[-1]] * len(x) if len(x) < 3 else x"),
        (MATRICES, "[x[-1]] * len(x)"),
        (VECTORS, "np.full(len(x), np.nan)"),
        (VECTORS, "[[v + 1] for v in x]"),
        (VECTORS, "-np.array(x) if len(x) > 1 else x"),
        (VECTORS, "[-v for v in x] + [0]"),
        (VECTORS, "None"),
        (VECTORS, "x[9]"),
        (VECTORS, "[]"),
        (MATRICES, "np.reshape(x, (-1, 2))"),
        (MATRICES, "np.ravel(x)"),
        ([2.0], "x * 3"),
        ([2.0, 2.0, 2.0], "-x"),
        ([[0.25, 0.125], [0.375]], "[0] * len(x)"),
        ([[0.25, 0.75], [0.125, 0.875]], "[int(v == max(x)) for v in x][::-1]"),
    ],
)
def test_there_is_no_diagnosis_without_evidence(diagnose, values, expression):
    assert diagnose(values, expression) is None


@pytest.mark.parametrize(
    ("expression", "sentences"),
    [
        ("-w, b", ["In your answer, w is negated"]),
        ("-w, 2 * b", ["In your answer, w is negated", "In your answer, b is off by a constant"]),
        ("w + 1, -b", ["In your answer, b is negated"]),
        ("w * np.nan, -b", ["In your answer, b is negated"]),
        ("-w, -b", ["Your answer is negated"]),
    ],
)
def test_each_named_part_is_diagnosed_by_itself(submit, make_problem, expression, sentences):
    problem = make_problem([(x, x) for x in PAIRS] + [(None, None)], settings="parts: [w, b]")
    code = (
        "import numpy as np\ndef f(x):\n if not x: return\n w, b = np.array(x[0]), x[1]\n return "
    )
    found = submit(code + expression, problem).diagnosis.split(". ")
    assert len(found) == len(sentences)
    assert all(map(str.startswith, found, sentences))


def test_hidden_cases_are_never_evidence(diagnose):
    assert diagnose([[0]], "np.array(x) * 3", hidden=VECTORS) is None


@pytest.mark.parametrize("library", ["math", "numpy"])
def test_an_overflow_is_named_whether_it_raises_or_warns(submit, make_problem, library):
    problem = make_problem([(1, 1 / (1 + math.exp(-1))), (1000, 1)])
    code = f"from {library} import exp\ndef f(x): return exp(x) / (1 + exp(x))"
    assert "overflows" in submit(code, problem).diagnosis


def test_an_overflow_warning_beside_another_mistake_is_not_blamed(submit, make_problem):
    problem = make_problem([(-1000, 0), (1, 1 / (1 + math.exp(-1)))])
    result = submit("from numpy import exp\ndef f(x): return 0.1 + 1 / (1 + exp(-x))", problem)
    assert "overflow" in result.cases[0].trial.output
    assert (result.verdict, result.diagnosis) == ("wrong_answer", None)


@pytest.mark.parametrize(
    ("expression", "is_named"),
    [
        ("(x * x).sum() - x.sum() ** 2 / len(x)", True),
        ("((x - x.mean()) ** 2).sum() + 1e6 * (x[0] > 100)", False),
        ("(x * x).sum() - x.sum() ** 2 / len(x) + 1", False),
    ],
)
def test_cancellation_is_named_only_where_it_explains_every_error(
    submit, make_problem, expression, is_named
):
    problem = make_problem([([1.0, 3.0], 2), ([1e8 + 0.25, 1e8 + 0.75], 0.125)])
    result = submit(f"import numpy as np\ndef f(x): x = np.array(x); return {expression}", problem)
    assert result.verdict == "wrong_answer"
    assert ("sum of squares" in (result.diagnosis or "")) == is_named


def test_a_random_mistake_is_known_though_chance_rewords_some_objections(sandbox, catalog):
    code = """import numpy as np
def one_row(draft, q, p):
    for i, x in enumerate(draft):
        if np.random.rand() >= p[i, x] / q[i, x]:
            return i, abs(p[i] - q[i]).astype(float)
    return len(draft), p[-1].astype(float)
def speculate(draft, q, p):
    rows = ((i, np.random.choice(len(w), p=w / w.sum())) for i, w in map(one_row, draft, q, p))
    return tuple(map(list, zip(*rows)))
"""
    result = grade(sandbox, catalog.find("speculative-decoding"), code, hidden=False)
    assert "as with the absolute difference" in (result.diagnosis or "")
