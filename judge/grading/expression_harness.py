"""Works out a learner's own arguments. A child gets this file as its source."""

import math
import random
from contextlib import suppress
from typing import Any

import numpy as np

_names = {"np": np, "numpy": np, "math": math, "random": random, "nan": math.nan, "inf": math.inf}


def evaluate(name: str, expression: str, is_array: bool) -> Any:
    """The value stays under its name, for the arguments that follow."""
    value = _names[name] = eval(expression, _names)
    if is_array and isinstance(value, (list, tuple)):
        with suppress(ValueError):  # A list of arrays may be ragged.
            _names[name] = np.array(value)
    return value


# Every child inherits the same state from the fork server.
np.random.seed()
random.seed()
_names["rng"] = np.random.default_rng()
