"""Fits and asks a model in a child, which gets this file as source.

The learner's child runs `_serve`. With a trainer it runs `_obey`, and the trainer's child `_train`.
"""

import math
import sys
from itertools import pairwise
from typing import Any

import numpy as np

_CURVE_POINTS = 100


def _serve(script: Any, learners_class: Any, request: dict[str, Any]) -> dict[str, Any]:
    """Fit, if the request has rows for that. Then predict for each of its batches."""
    kept = vars(sys.modules["solution"])
    if "X" in request:
        model = learners_class()
        model.fit(*_training_rows(request, lambda array: _give(script, array)))
        kept["_fitted_model"] = model
    return _report(script, kept["_fitted_model"], request, lambda array: _give(script, array))


def _train(script: Any, trainer_class: Any, request: dict[str, Any]) -> dict[str, Any]:
    """As `_serve`, but it stops at each call that `fit` yields, until it is sent what came back."""
    kept = vars(sys.modules["solution"])
    if "X" in request:
        kept["_trainer"], kept["_request"] = trainer_class(), request
        kept["_calls"] = kept["_trainer"].fit(*_training_rows(request, np.asarray))
        if not hasattr(kept["_calls"], "send"):
            raise TypeError("The lab's Trainer.fit must yield its calls of the learner's class.")
    elif "returned" not in request:
        return _report(script, kept["_trainer"], request, np.asarray)
    try:
        method, *args = kept["_calls"].send(_take(script, _unpacked(request.get("returned"))))
    except StopIteration:
        return _report(script, kept["_trainer"], kept["_request"], np.asarray)
    return {"call": [method, *map(_packed, args)]}


def _obey(script: Any, learners_class: Any, method: str, *args: Any) -> Any:
    """Make one of the trainer's calls."""
    kept = vars(sys.modules["solution"])
    given = [_give(script, it) if isinstance(it, np.ndarray) else it for it in map(_unpacked, args)]
    if method == "__init__":
        kept["_instance"] = learners_class(*given)
        return None
    return _packed(_take(script, getattr(kept["_instance"], method)(*given)))


def _train_here(script: Any, trainer_class: Any, own_class: Any, request: dict[str, Any]) -> Any:
    """`_train` and `_obey` in one child."""
    while "call" in (reply := _train(script, trainer_class, request)):
        request = {"returned": _obey(script, own_class, *reply["call"])}
    return reply


def _packed(value: Any) -> Any:
    """An array as its bytes, which the host passes on without reading each number."""
    if not isinstance(value, np.ndarray):
        return value
    return {"bytes": value.tobytes().hex(), "dtype": value.dtype.str, "shape": value.shape}


def _unpacked(value: Any) -> Any:
    if not (isinstance(value, dict) and "bytes" in value):
        return value
    return np.frombuffer(bytearray.fromhex(value["bytes"]), value["dtype"]).reshape(value["shape"])


def _give(script: Any, array: Any) -> Any:
    """As the learner's library has it. PyTorch's layers hold float32."""
    if script.to_argument(array) is array or array.dtype != np.float64:
        return script.to_argument(array)
    return script.to_argument(array.astype(np.float32))


def _take(script: Any, value: Any) -> Any:
    return None if value is None else np.array(script.runtime.to_plain(value), dtype=np.float64)


def _argument(values: list[Any], give: Any, dtype: str = "float64") -> Any:
    return list(values) if isinstance(values[0], str) else give(np.array(values, dtype))


def _training_rows(request: dict[str, Any], give: Any) -> list[Any]:
    labels = [_argument(request["y"], give, request["dtype"])] if "y" in request else []
    return [_argument(request["X"], give), *labels]


def _report(script: Any, model: Any, request: dict[str, Any], give: Any) -> dict[str, Any]:
    reply = {"losses": _curve(script, getattr(model, "losses", None))} if "X" in request else {}
    return reply | {"predictions": [model.predict(_argument(X, give)) for X in request["batches"]]}


def _curve(script: Any, losses: Any) -> list[list[float]]:
    """The last step of each stretch, and its mean loss. Whatever is no list of numbers is none."""
    try:
        values = [_take(script, loss).item() for loss in losses]
    except (AttributeError, TypeError, ValueError):
        return []
    width = math.ceil(len(values) / _CURVE_POINTS) or 1
    ends = [0]
    while ends[-1] < len(values):  # The first stretches are short, since most happens there.
        ends.append(min(ends[-1] + min(ends[-1] or 1, width), len(values)))
    return [[end, sum(values[start:end]) / (end - start)] for start, end in pairwise(ends)]
