"""What a child has loaded before it meets a learner's code."""

import importlib
import os
import signal
import site
import sys

from judge.sandbox.runtime import Runtime
from judge.sandbox.runtimes import NUMPY

# Where the kernel lacks Landlock no file can be opened, so these are all that can be imported.
_MODULES = [
    *("__future__", "abc", "array", "bisect", "cmath", "collections", "contextlib", "copy"),
    *("dataclasses", "decimal", "enum", "fractions", "functools", "heapq", "itertools", "json"),
    *("logging", "math", "numbers", "operator", "pprint", "queue", "random", "re", "statistics"),
    *("string", "textwrap", "time", "typing", "unicodedata", "warnings"),
    *("csv", "graphlib", "timeit"),
    *("encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"),
]


def preload(runtime: Runtime) -> None:
    # As a KeyboardInterrupt, a signal from outside would pass for an error in the learner's code.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for name in (*_MODULES, *runtime.packages, *NUMPY.modules, *runtime.modules):
        importlib.import_module(name)
    for each in dict.fromkeys([NUMPY, runtime]):
        each.warm_up()
    site.setquit()


def forget_the_host() -> None:
    """Leave only the standard library importable, and no environment."""
    added = sys.argv[1:]
    sys.path[:] = [entry for entry in sys.path if entry not in added]
    sys.argv[:] = ["solution.py"]
    sys.dont_write_bytecode = True
    os.environ.clear()


def close_standard_streams() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    os.close(nowhere)
