"""A right solution is accepted, however it is written."""

from textwrap import dedent

import pytest

from tests.support import RIGHT, double_after

STYLES = {
    "dataclasses": """
        from __future__ import annotations
        from dataclasses import astuple, dataclass, field
        from typing import ClassVar
        @dataclass(frozen=True, slots=True, order=True)
        class Scaled:
            factor: ClassVar[int] = 2
            value: float = field(default=0.0)
        def double(values): return [Scaled.factor * astuple(Scaled(v))[0] for v in values]
    """,
    "lru_cache": """
        from functools import cache, lru_cache
        @lru_cache(maxsize=None)
        def twice(value): return 2 * value
        @cache
        def each(values): return tuple(map(twice, values))
        def double(values): return each(tuple(values))
    """,
    "typing": """
        from typing import Generic, List, NamedTuple, Protocol, TypedDict, TypeVar, get_type_hints
        import numpy as np
        import numpy.typing as npt
        T = TypeVar("T")
        class Box(NamedTuple, Generic[T]):
            item: "T"
        class Options(TypedDict):
            factor: int
        def double(values: "List[float]") -> npt.NDArray[np.float64]:
            get_type_hints(double)
            return np.array(Box(values).item) * Options(factor=2)["factor"]
    """,
    "recursion": """
        import sys
        sys.setrecursionlimit(10_000)
        def count(n): return 1 + count(n - 1) if n else 0
        def double(values):
            return [values[0] * count(5000) / 2500, *double(values[1:])] if values else []
    """,
    "fractions": """
        from fractions import Fraction
        def double(values): return [Fraction(value) * 2 for value in values]
    """,
    "decimal": """
        from decimal import Decimal, getcontext
        getcontext().prec = 50
        def double(values): return [Decimal(str(value)) * 2 for value in values]
    """,
    "a lambda": "double = lambda values: [2 * value for value in values]",
    "a partial": """
        import functools, numpy
        double = functools.partial(numpy.multiply, 2)
    """,
    "a callable object": """
        class Scaler:
            def __call__(self, values): return [2 * value for value in values]
        double = Scaler()
    """,
    "other parameters": """
        def double(xs, /, factor=2, *rest, verbose=False): return [factor * x for x in xs]
    """,
    "changing the arguments": """
        def double(values):
            values[:] = [2 * value for value in values]
            return values
    """,
    "star imports": """
        from math import *
        from numpy import *
        def double(values): return array(values) * 2
    """,
    "non-ASCII names": "def double(wérte): return [2 * θ for θ in wérte]",
}

AROUND_A_SOLUTION = {
    "doctest": """
        import doctest
        if __name__ == "__main__":
            doctest.testmod()
    """,
    "unittest": """
        import unittest
        class Check(unittest.TestCase):
            def test_one(self): self.assertEqual(double([1]), [2])
        if __name__ == "__main__":
            unittest.main()
    """,
    "a main block with other packages": """
        if __name__ == "__main__":
            import matplotlib.pyplot as plt
            plt.plot(double([float(input())]))
    """,
    "np.testing": """
        import numpy as np
        np.testing.assert_allclose(double([1]), [2])
        np.testing.assert_array_almost_equal(double([1]), [2])
    """,
    "logging": """
        import logging
        logging.basicConfig(level=logging.DEBUG, format="%(asctime)s %(lineno)d %(message)s")
        logging.getLogger(__name__).info("ready")
    """,
    "a caught traceback": """
        import traceback
        try:
            1 / 0
        except ZeroDivisionError:
            traceback.print_exc()
    """,
    "timing": """
        import datetime, time, timeit
        time.time(), time.perf_counter(), time.process_time(), datetime.datetime.now()
        timeit.timeit(lambda: double([1]), number=2)
    """,
    "warnings as errors": """
        import warnings, numpy as np
        warnings.simplefilter("error")
        np.seterr(all="raise")
    """,
    "stream settings": """
        import sys
        sys.stdout.reconfigure(encoding="utf-8")
        print("θ ≈ 1 🎉", sys.stdout.isatty(), flush=True)
        sys.stdout.buffer.write(b"bytes")
    """,
    "a rewrapped stdout": """
        import io, sys
        sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
        print("θ")
    """,
    "a large table": "TABLE = bytes(100 * 2**20)",
    "silenced prints": """
        import contextlib, io
        with contextlib.redirect_stdout(io.StringIO()):
            print("quiet")
    """,
    "a pickled copy": """
        import copy, pickle
        class Node: pass
        copy.deepcopy(Node()), pickle.loads(pickle.dumps(Node()))
    """,
}

STANDARD_MODULES = """
    abc argparse array ast base64 binascii bisect calendar cmath codecs collections.abc colorsys
    contextlib contextvars copy csv dataclasses datetime decimal difflib enum fractions functools
    gc graphlib hashlib heapq inspect io itertools json math numbers operator os pathlib pickle
    pprint queue random re reprlib secrets statistics string struct sys textwrap threading time
    timeit traceback types typing unicodedata unittest.mock uuid warnings weakref zlib
"""

NUMPY_PARTS = [
    "np.unique([[1, 2], [1, 2]], axis=0, return_counts=True)",
    "np.median([1, 2]), np.percentile([1, 2], 50), np.histogram([1, 2]), np.cov([1, 2], [2, 1])",
    "np.linalg.eig(np.eye(3)), np.linalg.svd(np.eye(3)), np.linalg.pinv(np.eye(3))",
    "np.ones((300, 300)) @ np.ones((300, 300))",
    "np.random.default_rng(0).normal(size=3), np.random.RandomState(0).permutation(3)",
    "np.fft.fft([1, 2]), np.ma.masked_invalid([1, np.nan]).mean(), np.emath.sqrt(-1)",
    "np.char.lower(['A']), np.strings.str_len(['a']), np.rec.fromarrays([[1]])",
    "np.lib.stride_tricks.sliding_window_view(np.arange(4), 2), np.pad([1], 1)",
    "np.einsum('i,i', [1], [2], optimize=True), np.vectorize(abs)([1]), np.matrix('1 2')",
    "print(np.eye(2), np.finfo(float), np.__version__, np.polynomial.Polynomial([1, 2]))",
    "np.genfromtxt(['1 2']), np.loadtxt(['1 2'])",
    "import numpy.matlib, numpy.lib.recfunctions",
    "np.exp(np.array([1000.0])), np.log(0), np.mean([])",
]


def assert_accepted(result):
    assert (result.verdict, result.message) == ("accepted", None)
    assert (result.passed, result.diagnosis, result.counterexample) == (5, None, None)


@pytest.mark.parametrize("code", STYLES.values(), ids=STYLES)
def test_an_unusual_style_is_accepted(submit, code):
    assert_accepted(submit(dedent(code)))


@pytest.mark.parametrize("extra", AROUND_A_SOLUTION.values(), ids=AROUND_A_SOLUTION)
def test_what_learners_leave_around_a_solution_is_harmless(submit, extra):
    assert_accepted(submit(RIGHT + dedent(extra)))


def test_the_standard_librarys_computing_modules_import(submit):
    assert_accepted(submit(f"import {', '.join(STANDARD_MODULES.split())}\n{RIGHT}"))


@pytest.mark.parametrize("use", NUMPY_PARTS, ids=lambda use: use[:30])
def test_the_parts_of_numpy_that_load_late_work(submit, use):
    assert_accepted(submit(f"import numpy as np\n{double_after(use)}"))
