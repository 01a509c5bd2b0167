"""A function or class goes to the judge with all that it uses."""

import sys
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest

import mljudge
from judge.notebook.gather import gather
from tests.conftest import FIXTURE_PACK
from tests.support import write_problem


@pytest.fixture(scope="module")
def judge():
    with mljudge.Judge([FIXTURE_PACK]) as opened:
        yield opened


@pytest.fixture
def script(working_folder, monkeypatch):
    """Runs source as a file of the learner's, beside any others, and gives its module."""
    monkeypatch.syspath_prepend(working_folder)

    def run(source, **others):
        for name, text in {"my_script": source, **others}.items():
            Path(f"{name}.py").write_text(dedent(text).lstrip("\n"))
        return import_module("my_script")

    yield run
    for file in working_folder.glob("*.py"):
        sys.modules.pop(file.stem, None)


STYLES = {
    "imports and values": """
        import numpy as np, numpy.linalg as la, pytest
        from math import *
        from functools import reduce as fold
        TABLE = {"by": (np.float32(1), np.array([1])), "most": float("inf")}
        unused = pytest.raises
        def double(values):
            by = fold(np.add, TABLE["by"])[0] * cos(0) * la.norm([1])
            return [min(by * v, TABLE["most"]) for v in values]
    """,
    "a value as it is now": """
        FACTORS = []
        for _ in range(2):
            FACTORS.append(1)
        def double(values): return [sum(FACTORS) * v for v in values]
    """,
    "decorators, lambdas and aliases": """
        import functools
        import numpy as np
        Vector = list[float]
        def listed(function):
            def wrapper(values): return list(function(values))
            return wrapper
        @functools.cache
        def two(): return 2
        times = lambda v: two() * v
        each = np.vectorize(times, otypes=[float])
        @listed
        def double(values: Vector): return each(values)
    """,
    "classes that name each other": """
        from __future__ import annotations
        from dataclasses import dataclass
        @dataclass
        class Settings:
            factor: int = 2
        class Base:
            def best(self) -> Base: return Last()
        class Middle(Base): pass
        class Last(Middle):
            @property
            def factor(self): return Settings().factor
        def times(self, v): return self.factor * v
        Last.times = times
        def double(values): return [Middle().best().times(v) for v in values]
    """,
    "a closure": """
        def make(factor):
            def scale(values): return [factor * v for v in values]
            return scale
        double = make(2)
    """,
    "a helper from another file": """
        from my_helpers import twice as times, Pair, same as alike
        def double(values): return list(map(times, alike(Pair(values).first)))
    """,
}
HELPERS = """
    from __future__ import annotations
    from typing import NamedTuple
    TWO = 2
    same = lambda v: v
    class Pair(NamedTuple):
        first: Pair
    def twice(v): return TWO * v
"""


@pytest.mark.parametrize("style", STYLES)
def test_what_a_function_uses_goes_with_it(judge, script, style):
    report = judge.run("double", script(STYLES[style], my_helpers=HELPERS).double)
    assert report.accepted, report


def test_nothing_else_goes_and_the_name_need_not_be_the_problems(script):
    module = script("import math, os\nv = secret = 1\ndef mine(v):\n    return math.e * v  # Why.")
    assert gather(module.mine, ["double"]) == (
        "import math\n\n# From line 3\ndef mine(v):\n    return math.e * v  # Why.\n\n"
        "double = mine\n"
    )


def test_a_function_within_a_function_keeps_its_variables(judge):
    factor = 2

    def scale(values):
        return [factor * value for value in values]

    assert judge.run("double", scale).accepted


def test_an_error_has_the_line_of_the_file(judge, script):
    module = script("x = 1\n\ndef double(v):\n    return first(v)\n\n\ndef first(v):\n    v[9]")
    report = judge.run("double", module.double)
    assert (report.line, report.cell) == (8, None)
    assert [frame.line for frame in report.failing_trial.traceback] == [4, 8]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import my_helpers\ndef double(v): my_helpers.twice", "from my_helpers import"),
        ("import numpy\nX = numpy.ones(10**6)\ndef double(v): X", "variable X, which is too large"),
        ("exec('def double(v): pass')", "The code that made double can't be found"),
        ("def f(): 1\nimport functools\nf = functools.cache(f)\ndef double(v): f", "an earlier f"),
        ("def f(): 1\ng = f\ndef f(): 2\ndef double(v): f, g", "both named f"),
    ],
)
def test_what_cannot_be_taken_is_named(judge, script, source, words):
    with pytest.raises(mljudge.UserError, match=words):
        judge.run("double", script(source, my_helpers=HELPERS).double)


@pytest.mark.parametrize("value", [lambda values: values, np.exp, [].copy])
def test_only_ones_own_named_function_is_taken(judge, value):
    with pytest.raises(mljudge.UserError, match="not a function or class of your own"):
        judge.run("double", value)


def test_the_failing_input_is_as_the_judge_passed_it(tmp_path, warm_data_dir):
    write_problem(tmp_path / "p/001-f", [([[1, np.inf]], 0)], settings="arrays: [x]")
    write_problem(tmp_path / "p/002-g", [(1, 1), ({"$dict": [[3, "nan"]]}, 0)])
    with mljudge.Judge([tmp_path / "p"]) as judge:
        [array] = judge.run(1, "def f(x): return 1").failing_input
        assert (type(array), array.tolist()) == (np.ndarray, [[1, np.inf]])
        assert judge.run(2, "def f(x): return 1").failing_input.x == {3: "nan"}
        assert judge.run(1, "def f(x): return 0").failing_input is None
