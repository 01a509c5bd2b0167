"""A variant rounds otherwise, and changes nothing else."""

import random

import numpy as np
import pytest

from judge.models.problem import Call
from judge.sandbox.inside.wire import encode
from judge.verify.subject import Subject
from judge.verify.variants import variants_of

# Classes 0 and 1 tie by symmetry in every unknown row.
SYMMETRIC = [
    [
        *([3.2, -0.16], [-2.37, -4.72], [-0.29, -0.97], [-2.0, -3.29], [3.01, -1.55]),
        *([-3.27, -2.96], [4.13, -0.86], [-4.49, 2.5], [-3.92, 1.25], [1.78, 2.98]),
    ],
    [0, -1, -1, -1, 1, -1, -1, -1, -1, 2],
    4,
    30,
]


def functions_for(expression):
    """The function as written, and its variants."""
    source = f"import numpy as np\ndef f(x):\n    return {expression}"
    functions = []
    for text in [source, *(variant.source for variant in variants_of(source))]:
        names = {}
        exec(text, names)
        functions.append(names["f"])
    assert len(functions) > 1
    return functions


@pytest.mark.parametrize(
    "expression",
    [
        "sum(x)",
        "sum(v * v for v in x) / len(x)",
        *(f"x[0] {a} x[1] {b} x[2]" for a, b in ("++", "+-", "-+", "--", "**", "*/", "/*", "//")),
        *(f"x[0] * (x[1] {sign} x[2])" for sign in "+-"),
        *(f"(x[0] {sign} x[1]) * x[2]" for sign in "+-"),
        "np.sum(np.array(x))",
        "np.mean(np.reshape(x, (2, 6)), 1)",
        "np.reshape(x, (6, 2)).sum(axis=0)",
        "np.reshape(x, (2, 6)) @ np.reshape(x, (6, 2))",
        "np.reshape(x, (2, 6)) @ np.array(x[:6])",
    ],
)
def test_only_the_rounding_differs(expression):
    written, *variants = functions_for(expression)
    rng = random.Random(0)
    inputs = [[rng.uniform(1, 9) for _ in range(12)] for _ in range(30)]
    expected = np.array([written(x) for x in inputs])
    results = [np.array([variant(x) for x in inputs]) for variant in variants]
    assert all(result == pytest.approx(expected, rel=1e-12) for result in results)
    assert any((result != expected).any() for result in results)


@pytest.mark.parametrize(
    ("expression", "x"),
    [
        ("x + [1.5] + x[:1]", [0.1, 0.2]),
        ("x + 'b' + 'c'", "a"),
        ("x - {1} - {2}", {1, 2, 3}),
        ("2 * (x + [0.5])", [0.1]),
        ("sum(x)", [10**30, 1, True]),
        ("sum(x)", []),
        ("sum(x) / len(x)", [1.0] * 48 + [50.0]),
        ("sum(x) / len(x)", [0.75] * 49),
    ],
)
def test_what_is_exact_stays_exact(expression, x):
    written, *variants = functions_for(expression)
    assert {repr(variant(x)) for variant in variants} == {repr(written(x))}


def test_a_repeated_row_stays_tied():
    row = [1 / n for n in range(1, 30)]
    for function in functions_for("[sum(row) / len(row) for row in x]"):
        assert len(set(function([row] * 20))) == 1


def test_code_that_never_rounds_has_no_variants():
    assert variants_of("def f(x: list[int] | None):\n    return max(x)") == []


def test_a_tie_by_symmetry_is_broken(sandbox, catalog):
    problem = catalog.find("label-propagation")
    subject = Subject(sandbox, problem, None)
    [attempt] = subject.run(problem.reference, [Call(args=SYMMETRIC)])
    tie = Call(args=SYMMETRIC, expected=encode(attempt.value))
    variants = variants_of(problem.reference)
    failures = [subject.first_failure(v.source, [*problem.examples, tie]) for v in variants]
    assert tie in failures
    assert all(failure in (None, tie) for failure in failures)


@pytest.mark.parametrize("name", ["matrix-vector-product", "softmax-regression-class"])
def test_variants_run_in_the_sandbox_under_the_rule(sandbox, catalog, name):
    problem = catalog.find(name)
    subject = Subject(sandbox, problem, None)
    variants = variants_of(problem.reference)
    assert {subject.first_failure(v.source, problem.examples) for v in variants} == {None}
