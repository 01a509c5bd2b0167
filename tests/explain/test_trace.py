"""What a trace records of the learner's own code."""

from textwrap import dedent

import pytest

from judge.catalog.catalog import Catalog
from judge.explain.trace import trace_of
from judge.models.problem import Call
from judge.sandbox.inside import limits
from tests.formats.deepml.questions import write_checkout
from tests.grading.test_honest_styles import STYLES
from tests.support import RIGHT, double_after


@pytest.fixture
def trace(sandbox, double):
    call = Call(args=[[1, 2]])
    return lambda code: trace_of(sandbox, double, dedent(code).lstrip(), call, show_worked=False)


def rows(trace):
    return [(step.line, {value.name: value.text for value in step.values}) for step in trace.steps]


def test_each_line_has_what_it_set_or_changed(trace):
    found = trace("""
        import numpy as np
        def double(values):
            a = np.array(
                [values, [v / 3 for v in values]])
            alias = values
            alias.append(5)
            a[0, 0] = 1
            if len(alias) > 2:
                return a.astype(int), {"k": {"x"}}
        print(double([7]))
    """)
    matrix = "[[1.0, 2.0], [0.333333, 0.666667]]"
    assert rows(found) == [
        (2, {"values": "[1, 2]"}),
        (3, {"a": matrix}),
        (5, {"alias": "[1, 2]"}),
        (6, {"values": "[1, 2, 5]", "alias": "[1, 2, 5]"}),
        (7, {"a": matrix}),
        (8, {"if": "True"}),
        (9, {"return": "([[1, 2], [0, 0]], {'k': {'x'}})"}),
    ]
    [a] = found.steps[1].values
    assert (a.shape, a.dtype) == ([2, 2], "float64")
    assert (found.ending, found.omitted, found.worked) == ("returned", 0, [])


def test_methods_helpers_and_recursion_are_followed(trace):
    found = trace("""
        class Box:
            def fill(self, values):
                self.all = twice(values)
        def twice(values):
            return [2 * values[0], *twice(values[1:])] if values else []
        def double(values):
            box = Box()
            box.fill(values[1:])
    """)
    assert rows(found)[2:] == [
        (2, {"values": "[2]"}),
        (4, {"values": "[2]"}),
        (4, {"values": "[]"}),
        (5, {"return": "[]"}),
        (5, {"return": "[4]"}),
        (3, {"self.all": "[4]"}),
        (8, {"box.all": "[4]"}),
    ]
    assert [step.parent for step in found.steps] == [None, 0, 0, 2, 3, 4, 3, 2, 0]


def test_a_long_loop_keeps_its_first_passes_and_its_last(trace):
    found = trace(double_after("total = 0\nfor i in range(2000):\n    total += i"))
    passes = [step for step in found.steps if step.kind == "pass"]
    assert [step.nth for step in passes] == [*range(1, len(passes)), 2000]
    assert passes[-1].skipped == found.omitted == 2 * (2000 - len(passes))
    assert rows(found)[-2:] == [(4, {"total": "1999000"}), (5, {"return": "[2, 4]"})]


@pytest.mark.parametrize(
    "endless",
    [
        "while True: x += 1",
        "while True:\n    try: x += 1\n    except BaseException: pass",
        "sum(1 for _ in iter(int, 1))",
        "import os; os._exit(0)",
        "print('x' * 3_000_000)",
    ],
)
def test_code_that_never_returns_has_its_steps_so_far(trace, endless):
    found = trace(double_after(f"x = 7\n{endless}"))
    assert rows(found)[:2] == [(1, {"values": "[1, 2]"}), (2, {"x": "7"})]
    assert found.ending == "stopped"


def test_an_error_is_the_last_step(trace):
    found = trace(double_after("for i in range(3):\n    x = values[i]"))
    assert rows(found)[-2:] == [(2, {"i": "2"}), (3, {"raise": "IndexError"})]
    assert found.ending == "raised"
    assert trace("def double(values):\n    return double(values)").ending == "raised"


@pytest.mark.parametrize("code", ["def double(:", "x = 1", "1 / 0\n" + RIGHT])
def test_code_that_is_never_called_has_no_trace(trace, code):
    assert trace(code) is None


def test_awkward_values_are_cut_short_and_left_undisturbed(trace):
    found = trace("""
        import numpy as np
        def double(values):
            big, loop, lazy = np.zeros((500, 400)), [], (2 * v for v in values)
            loop += [loop, 10**400, "a" * 999]
            return list(lazy)
    """)
    big, _, lazy = found.steps[1].values
    assert (big.shape, lazy.text) == ([500, 400], "<generator>")
    assert all(len(v.text) <= limits.VALUE_CHARACTERS for s in found.steps for v in s.values)
    assert rows(found)[-1] == (5, {"return": "[2, 4]"})


@pytest.mark.parametrize("code", STYLES.values(), ids=STYLES)
def test_tracing_breaks_no_honest_style(sandbox, double, code):
    found = trace_of(sandbox, double, dedent(code), double.examples[0], show_worked=False)
    assert found.ending == "returned" if "def " in code else found is None


def test_a_snippet_is_traced_too(sandbox, tmp_path):
    problem = Catalog([str(write_checkout(tmp_path / "checkout"))]).find("7")
    found = trace_of(sandbox, problem, problem.reference, problem.examples[0], show_worked=True)
    assert (found.steps[0].function, found.ending) == (problem.function, "returned")


@pytest.mark.parametrize(
    "forgery", ["line=99", "parent=0", "kind='x'", "values=[{'name': 'x', 'text': 'x' * 999}]"]
)
def test_a_forged_step_is_refused(trace, forgery):
    forge = "for step in getattr(__trace__, 'steps', []): step.update({})"
    assert trace(double_after(forge.format("line=2"))).steps[0].line == 2
    assert trace(double_after(forge.format(forgery))) is None


def test_torch_tensors_are_read_as_arrays(trace):
    found = trace("""
        import torch
        def twice(x):
            return 2 * x
        def double(values):
            x = torch.as_tensor(values, dtype=torch.float32).requires_grad_()
            return torch.vmap(twice)(x)
    """)
    [x] = found.steps[1].values
    assert (x.text, x.shape, x.dtype) == ("[1.0, 2.0]", [2], "float32")
    assert rows(found)[-1] == (6, {"return": "[2.0, 4.0]"})
