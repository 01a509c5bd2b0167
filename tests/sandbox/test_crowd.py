"""In a crowd, children skip their rehearsal. A learner must not be able to tell."""

from contextlib import ExitStack

import pytest

from judge.sandbox.job import Plan, Program
from judge.sandbox.session import Session

PROBE = """
import sys, numpy as np
def probe(path):
    try:
        open(path, "w")
    except PermissionError:
        return sorted(sys.modules), np.random.random()
"""


def test_children_in_a_crowd_are_like_any_other(each_runtime, tmp_path):
    if not each_runtime.confined:
        pytest.skip("The process back end has no fork server.")
    program = Program(PROBE, Plan.of_function("probe"))
    with ExitStack() as stack:
        crowd = [
            stack.enter_context(Session(each_runtime, program, case_seconds=2)) for _ in range(5)
        ]
        assert any(session._child.name.startswith(b"hurried") for session in crowd)
        cases = [[str(tmp_path / "canary")]]
        modules, draws = zip(*(next(s.run(cases, shown=False)).value for s in crowd), strict=True)
    assert all(each == modules[0] for each in modules)
    assert len(set(draws)) == 5
