"""The parts of an answer go by their names."""

import re

import pytest

from judge.formats import compile_folder
from judge.grading.parts import named_parts
from tests.support import write_problem

ANSWER = [[[1, 2], [3, 4]], 0.5]
STEPS = "inputs: [x]\nsteps: ['loss, grads = f(x)']\nresults: [loss, grads]"


@pytest.fixture
def compiled(tmp_path):
    def compile_with(name="001-f", **options):
        write_problem(tmp_path / name, [(0, ANSWER), (1, None)], **options)
        return compile_folder(tmp_path / name, "pack")

    return compile_with


@pytest.mark.parametrize(
    ("body", "parts"),
    [
        ("return a, b.tolist()", ["a", "b"]),
        ("return np.array(a).tolist(), float(b)", ["a", "b"]),
        ("if x: return zeros, mean\n return a, b", ["a", "b"]),
        ("if x: return a, b\n def g(): return c, d", ["a", "b"]),
        ("return a, b.T", []),
        ("return a, max(b)", []),
        ("return a, a", []),
        ("return a, b, c", []),
        ("return [a, b]", []),
    ],
)
def test_a_plain_return_names_the_parts(compiled, body, parts):
    out = compiled(reference=f"def f(x):\n {body}")
    assert (out.problem.parts, out.faults) == (parts, [])


def test_the_front_matter_outranks_it_and_changes_no_hash(compiled):
    reference = "def f(x): return a, b"
    plain = compiled(reference=reference).problem
    named = compiled("002-f", reference=reference, settings="parts: [W, bias]").problem
    assert named_parts(named, ANSWER) == {"W": ANSWER[0], "bias": 0.5}
    assert named_parts(named, [1, 2, 3]) == named_parts(named, None) == {}
    assert (named.content_hash, named.generated_hash) == (plain.content_hash, plain.generated_hash)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("parts: [a, b, c]", '3 names, but "Example 1" expects no such tuple'),
        ("parts: [a, a]", "two or more different names"),
        (f"parts: [a, b]\n{STEPS}", "named by `results`"),
    ],
)
def test_names_that_do_not_fit_are_a_fault(compiled, settings, words):
    [fault] = compiled(settings=settings).faults
    assert (words in fault.message, fault.line) == (True, 4)


@pytest.mark.parametrize(
    ("expression", "message", "path"),
    [
        ("[[1, 2], [3, 5]], 0.5", "At W[1][1]: expected 4, but got 5.", [0, 1, 1]),
        ("[[1, 2], [3, 4]], 1", "For b: expected 0.5, but got 1.", [1]),
        ("[1, 2], 0.5", "Wrong shape of W: expected 2 rows of 2 items, but got a list", [0, 0]),
        ("7", "Expected a tuple of 2 parts (W, b), but got 7.", []),
    ],
)
def test_a_message_names_the_part(answer, expression, message, path):
    trial = answer(ANSWER, expression, "parts: [W, b]").cases[0].trial
    assert trial.message.startswith(message)
    assert (trial.differences[0], trial.parts) == (path, ["W", "b"])


def test_results_of_steps_read_as_variables(answer):
    result = answer({"loss": 1, "grads": {"W1": [2]}}, "1, {'W1': [3]}", STEPS)
    assert result.message.endswith('f(x)\nAt grads["W1"][0]: expected 2, but got 3.')
    only = answer([2], "[3]", "inputs: [x]\nsteps: [y = f(x)]\nresults: [y]")
    assert only.message == "At y[0]: expected 2, but got 3."


def test_keys_that_are_data_are_not_names(submit, make_problem):
    problem = make_problem([("a", {"a": 1}), ("b", {"b": 1})])
    assert submit("def f(x): return {x: 2}", problem).message.startswith('At ["a"]: ')


def test_each_bundled_tuple_has_the_names_of_its_statement(catalog):
    problems = [catalog.find(summary.key) for summary in catalog.summaries()]
    tuples = [problem for problem in problems if problem.returns_tuple]
    assert len(tuples) > 30
    for problem in tuples:
        assert re.search(rf"`[(\[]{', '.join(problem.parts)}[)\]]`", problem.statement), (
            problem.slug
        )
