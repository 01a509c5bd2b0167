"""What a child has loaded before it meets a learner's code."""

import importlib
import os
import signal
import site
import sys
import warnings

# Where the kernel lacks Landlock no file can be opened, so these are all that can be imported.
_MODULES = [
    *("__future__", "abc", "array", "bisect", "cmath", "collections", "contextlib", "copy"),
    *("dataclasses", "decimal", "enum", "fractions", "functools", "heapq", "itertools", "json"),
    *("logging", "math", "numbers", "operator", "pprint", "queue", "random", "re", "statistics"),
    *("string", "textwrap", "time", "typing", "unicodedata", "warnings"),
    *("csv", "graphlib", "timeit"),
    *("encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"),
    *("numpy", "numpy.char", "numpy.fft", "numpy.linalg", "numpy.ma", "numpy.polynomial"),
    *("numpy.random", "numpy.rec", "numpy.strings", "numpy.typing"),
]


def preload(*, with_scipy: bool) -> None:
    # As a KeyboardInterrupt, a signal from outside would pass for an error in the learner's code.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for name in _MODULES:
        importlib.import_module(name)
    if with_scipy:
        _warm_linprog()
    site.setquit()
    # `from numpy import *` would also load NumPy's build and test tools, which can't run here.
    numpy = sys.modules["numpy"]
    numpy.__all__[:] = [name for name in numpy.__all__ if name in vars(numpy)]


def _warm_linprog() -> None:
    from scipy.optimize import linprog

    # The solver sizes its thread pool on first use, and a confined child can start no thread.
    with warnings.catch_warnings(action="ignore"):
        linprog([1, 1], A_ub=[[-1, -2], [-2, -1]], b_ub=[-1, -1], options={"threads": 1})


def forget_the_host() -> None:
    """Leave only the standard library importable, and no environment."""
    added = sys.argv[2:]
    sys.path[:] = [entry for entry in sys.path if entry not in added]
    sys.argv[:] = ["solution.py"]
    sys.dont_write_bytecode = True
    os.environ.clear()


def close_standard_streams() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    os.close(nowhere)
