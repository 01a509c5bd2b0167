"""Keeps what a problem's own code has computed on this machine, in memory and on disk."""

import os
import platform
import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from judge.cache import Cache
from judge.model import Model, digest
from judge.models.problem import Problem
from judge.paths import data_dir

M = TypeVar("M", bound=Model)

# Each takes a megabyte or two, and comes back from disk in milliseconds.
_KEPT_IN_MEMORY = 48

_recent: OrderedDict[tuple[type, str], Any] = OrderedDict()
_locks: dict[tuple[type, str], threading.Lock] = {}
_recent_lock = threading.Lock()


def remembered(kind: type[M], problem: Problem, compute: Callable[[], M]) -> M:
    key = (kind, problem.generated_hash)
    # A class that submits all at once waits for one computation.
    with _locks.setdefault((kind, problem.origin), threading.Lock()):
        value: M = _recent.get(key) or _stored(kind, problem, compute)
        with _recent_lock:
            _recent[key] = value
            _recent.move_to_end(key)
            if len(_recent) > _KEPT_IN_MEMORY:
                _recent.popitem(last=False)
    return value


def _stored(kind: type[M], problem: Problem, compute: Callable[[], M]) -> M:
    """One file for each problem and kind, which a newer version overwrites."""
    files, name = Cache(data_dir() / "answers"), digest(kind.__name__, problem.origin)
    start = f'["{digest(problem.generated_hash, _this_machine())}",'
    if (document := files.read(name)) and document.startswith(start.encode()):
        return kind.model_validate_json(document[len(start) : -1])
    value = compute()
    files.write(name, f"{start}{value.model_dump_json(exclude_unset=True)}]")
    return value


@cache
def _this_machine() -> str:
    """Another CPU, Python, NumPy or mljudge may answer differently."""
    numpy = find_spec("numpy")
    files = [Path((numpy and numpy.origin) or ""), *sorted(Path(__file__).parent.rglob("*.py"))]
    times = [file.stat().st_mtime_ns for file in files]
    kernel = os.environ.get("OPENBLAS_CORETYPE")
    return repr([platform.node(), platform.python_version(), kernel, times])
