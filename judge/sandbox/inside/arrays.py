"""Arguments as arrays of their dtypes, and whether code has changed them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np


def as_arrays(value: Any, dtype: str | Sequence[str] | None, convert: Callable[[Any], Any]) -> Any:
    """Nested lists are one array, and a dict holds several. So does a list, given `[dtype]`."""
    if dtype is None:
        return convert(np.array(value))
    if not isinstance(dtype, str):
        return [as_arrays(item, dtype[0], convert) for item in value]
    match value:
        case None:
            return None
        case {"empty": list(shape)} if 0 in shape:  # Lists lose the lengths that follow a 0.
            return convert(np.empty(shape, dtype))
        case dict():
            return {key: as_arrays(item, dtype, convert) for key, item in value.items()}
    return convert(np.array(value, dtype))


def contents(value: Any, to_plain: Callable[[Any], Any]) -> Any:
    """A copy to compare with."""
    value = to_plain(value)
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    if isinstance(value, dict):
        return {key: contents(item, to_plain) for key, item in value.items()}
    return [contents(item, to_plain) for item in value] if isinstance(value, list) else value
