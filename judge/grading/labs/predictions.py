"""Checks what `predict` returned, and says in a learner's terms why it can't be scored."""

import math
from typing import Any

from judge.grading.compare import shape_of
from judge.models.lab import Lab

_LARGEST = 1e30
_WANTED = {
    "classification": "class",
    "regression": "number",
    "clustering": "cluster number",
    "anomalies": "score",
}


class Unscorable(Exception):
    def __init__(self, message: str, advice: str | None = None) -> None:
        super().__init__(message)
        self.advice = advice


def read_predictions(lab: Lab, value: Any, count: int) -> list[float]:
    if value is None:
        raise Unscorable("predict returned None.", "Is a return statement missing?")
    shape = shape_of(value) if isinstance(value, list) else ()
    if shape != (count,):
        raise _wrong_shape(lab, shape, count)
    if others := [each for each in value if not isinstance(each, int | float)]:
        advice = (
            "Return each class by its number, as in y." if lab.task == "classification" else None
        )
        raise Unscorable(f"predict returned {others[0]!r:.60}, which is not a number.", advice)
    if broken := sum(not math.isfinite(each) or abs(each) > _LARGEST for each in value):
        raise Unscorable(
            f"{broken} of the {count} predictions are NaN, infinite or enormous.",
            "Usual causes: a learning rate so high that training diverges, dividing by a "
            "standard deviation or a count of 0, the log of 0, and exp of a large number.",
        )
    if lab.task == "classification":
        _check_classes(lab, value)
    elif lab.task == "clustering" and (odd := next((v for v in value if v % 1), None)):
        raise Unscorable(
            f"predict returned {odd:.4g}, but a cluster's number is a whole one.",
            "Return which cluster is the nearest or the likeliest, as argmin or argmax gives it.",
        )
    return [float(each) for each in value]


def _wrong_shape(lab: Lab, shape: tuple[int, ...] | None, count: int) -> Unscorable:
    got = f"shape {shape}" if shape else "no array" if shape == () else "rows of unequal length"
    advice = None
    if shape == (count, 1):
        advice = "That is a column. Drop its last axis, as with [:, 0]."
    elif shape == (count, count) and count != len(lab.classes):
        advice = (
            f"Arrays of shapes ({count}, 1) and ({count},) broadcast to that. Flatten the first."
        )
    elif shape and shape[0] == count and lab.task in ("classification", "clustering"):
        advice = "If those are scores or probabilities, take the argmax along axis 1."
    elif shape == (lab.rows.training,):
        advice = "That is how many rows fit was given. Predict for the X that predict is given."
    elif shape in ((), (len(lab.features),), (len(lab.classes),)):
        advice = "Check the axis of your last sum, mean or argmax: the rows are axis 0."
    return Unscorable(
        f"Wrong shape: predict was given {count} rows, and must return a {_WANTED[lab.task]} for "
        f"each, in shape ({count},). It returned {got}.",
        advice,
    )


def _check_classes(lab: Lab, values: list[float]) -> None:
    classes = set(range(len(lab.classes)))
    if (odd := next((each for each in values if each not in classes), None)) is None:
        return
    advice = None
    if odd % 1:
        advice = "Turn a probability or a score into a class, by a threshold or by argmax."
    elif odd == -1:
        advice = "If you train with the labels -1 and 1, turn -1 back into 0."
    elif odd > 0:
        advice = "If that is the place of a training row, return that row's label."
    last = len(classes) - 1
    raise Unscorable(f"predict returned {odd:.4g}, but the classes are 0 to {last}.", advice)
