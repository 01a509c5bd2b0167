"""Which of the worked solution's quantities the learner's code reaches."""

from textwrap import dedent

import pytest

from judge.explain.trace import trace_of
from judge.models.problem import Call

WORKED = """
def double(rows, epochs):
    n = len(rows)
    copy = [list(row) for row in rows]
    w = 0.0
    for epoch in range(epochs):
        scaled = [[x / 7 + w for x in row] for row in copy]
        sums = [sum(row) for row in scaled]
        step = max(sums) / 11
        w = w - step
    return w
"""
VECTORISED = """import numpy as np
def double(X, epochs):
    v = 0
    for _ in range(epochs):
        S = np.array(X).T / 7 + v
        totals = S.sum(axis=0, keepdims=True)
        change = totals.max() / 11
        v -= change
    return v
"""
BY_ENTRY = """def double(X, epochs):
    v = 0
    for _ in range(epochs):
        best = -9
        for row in X:
            total = 0
            for x in row:
                entry = x / 7 + v
                total += entry
            done = total
            best = max(best, done)
        v -= best / 11
    return v
"""


@pytest.fixture
def trace(sandbox, double):
    def run(code, epochs=3, worked=WORKED):
        problem = double.model_copy(update={"reference": dedent(worked)})
        call = Call(args=[[[1, 2, 4], [3, 5, 9]], epochs])
        return trace_of(sandbox, problem, code, call, show_worked=True)

    return run


def statuses(trace):
    return {quantity.name: quantity.line or quantity.status for quantity in trace.worked}


def parting(trace):
    [first] = (quantity for quantity in trace.worked if quantity.status == "first_missed")
    return first.name, first.when, first.earlier_line


def test_names_containers_and_orientation_do_not_matter(trace):
    found = trace(VECTORISED)
    assert statuses(found) == {"scaled": 5, "sums": 6, "step": 7, "w": 8}
    first_pass = [(v.name, v.worked) for step in found.steps[1:7] for v in step.values]
    assert dict(first_pass[:2]) == {"v": None, "_": None}
    assert dict(first_pass[2:]) == {"S": "scaled", "totals": "sums", "change": "step", "v": "w"}


def test_a_value_may_be_worked_out_entry_by_entry_or_without_a_name(trace):
    found = trace(BY_ENTRY)
    assert statuses(found) == {"scaled": 8, "sums": 10, "step": 12, "w": 12}
    assert [quantity.name for quantity in found.worked if quantity.is_unnamed] == ["step"]


def test_the_first_quantity_that_is_never_reached_is_named(trace):
    found = trace(VECTORISED.replace("axis=0", "axis=1"))
    assert statuses(found) == {"scaled": 5, "sums": "first_missed", "step": "missed", "w": "missed"}
    assert not found.is_partial


def test_loops_are_compared_pass_by_pass(trace):
    assert parting(trace(VECTORISED.replace("v -= change", "v = -change"))) == (
        "w",
        "pass 2 of 3",
        8,
    )


def test_another_road_is_no_fault(trace):
    other = VECTORISED.replace("/ 7 + v", "+ 7 * v").replace("/ 11", "/ 77")
    assert statuses(trace(other)) == {"scaled": "bypassed", "sums": "bypassed", "step": 7, "w": 8}
    assert parting(trace(other.replace("v -= change", "v += change")))[0] == "w"


def test_a_later_quantity_excuses_only_what_it_is_worked_out_from(trace):
    worked = """
        def double(rows, epochs):
            a = epochs / 7
            b = epochs / 11
            return a + b
    """
    found = trace("def double(X, n):\n    return n / 11 + n / 13", worked=worked)
    assert statuses(found) == {"a": "first_missed", "b": 2, "return": "missed"}


@pytest.mark.parametrize("code", [VECTORISED, BY_ENTRY])
def test_passes_that_were_left_out_are_not_held_against_the_code(trace, code):
    found = trace(code, epochs=150)
    assert found.is_partial and found.omitted
    assert {quantity.status for quantity in found.worked} == {"reached"}


def test_the_references_source_is_never_given(trace):
    assert "max(sums)" not in trace(VECTORISED.replace("11", "12")).model_dump_json()
