"""Fits and asks a learner's model in their child, which gets this file as source.

A lab's `trainer.py` follows it there, and may define `Trainer`.
"""

import math
import sys
from itertools import pairwise
from typing import Any

import numpy as np

_CURVE_POINTS = 100


def _serve(script: Any, learners_class: Any, request: dict[str, Any]) -> dict[str, Any]:
    """Fit, if the request has rows for that. Then predict for each of its batches."""
    solution, trainer = vars(sys.modules["solution"]), globals().get("Trainer")

    def give(array: Any) -> Any:
        """A copy, as the learner's library has it. PyTorch's layers hold float32."""
        if script.to_argument(array) is array or array.dtype != np.float64:
            return script.to_argument(array.copy())
        return script.to_argument(array.astype(np.float32))

    def take(value: Any) -> Any:
        return np.array(script.runtime.to_plain(value), dtype=np.float64)

    def argument(values: list[Any], dtype: str = "float64") -> Any:
        if isinstance(values[0], str):
            return list(values)
        return np.array(values, dtype) if trainer else give(np.array(values, dtype))

    reply = {}
    if "X" in request:
        model = trainer(learners_class, give, take) if trainer else learners_class()
        labels = [argument(request["y"], request["dtype"])] if "y" in request else []
        model.fit(argument(request["X"]), *labels)
        solution["_fitted_model"] = model
        reply["losses"] = _curve(getattr(model, "losses", None), take)
    reply["predictions"] = [
        solution["_fitted_model"].predict(argument(X)) for X in request["batches"]
    ]
    return reply


def _curve(losses: Any, take: Any) -> list[list[float]]:
    """The last step of each stretch, and its mean loss. Whatever is no list of numbers is none."""
    try:
        values = [take(loss).item() for loss in losses]
    except (TypeError, ValueError):
        return []
    width = math.ceil(len(values) / _CURVE_POINTS) or 1
    ends = [0]
    while ends[-1] < len(values):  # The first stretches are short, since most happens there.
        ends.append(min(ends[-1] + min(ends[-1] or 1, width), len(values)))
    return [[end, sum(values[start:end]) / (end - start)] for start, end in pairwise(ends)]
