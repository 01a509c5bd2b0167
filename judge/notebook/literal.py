"""Writes a variable's present value as Python."""

import math
from typing import Any

import numpy as np

from judge.sandbox.inside.wire import MAX_ITEMS, TooLarge

NUMPY_IMPORT = "import numpy"


class NotData(Exception):
    pass


def literal(value: Any) -> str:
    """Arrays need `NUMPY_IMPORT`. Raises `NotData` or `TooLarge`."""
    kind = type(value)
    if kind is float and not math.isfinite(value):
        return f'float("{value}")'
    if value is None or kind in (bool, int, float, complex, str, bytes, range):
        return repr(value)
    if (kind is np.ndarray or isinstance(value, np.generic)) and value.dtype.kind in "biufU":
        if value.size > MAX_ITEMS:
            raise TooLarge
        array = f'numpy.array({literal(value.tolist())}, "{value.dtype}")'
        if kind is not np.ndarray:
            return f"{array}[()]"
        return array if value.size else f"{array}.reshape({value.shape})"
    if kind not in (dict, list, tuple, set, frozenset):
        raise NotData
    if len(value) > MAX_ITEMS:
        raise TooLarge
    if kind is dict:
        return f"{{{', '.join(f'{literal(k)}: {literal(v)}' for k, v in value.items())}}}"
    items = f"[{', '.join(map(literal, value))}]"
    return items if kind is list else f"{kind.__name__}({items})"
