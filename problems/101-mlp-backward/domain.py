from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", x: Any, targets: list[int], weights: Any, biases: Any) -> list[Any]:
    classes, number = sampler.sizes["classes"], sampler.numbers(-1, 1)
    widths = [len(x[0]), *(sampler.size(1, 4) for _ in weights[1:]), classes]
    weights = [
        [[number() for _ in range(inputs)] for _ in range(outputs)]
        for inputs, outputs in pairwise(widths)
    ]
    biases = [[number() for _ in weight] for weight in weights]
    return [x, [target % classes for target in targets], weights, biases]


def shape_of(value: Any) -> tuple[int, ...]:
    try:
        return np.array(value, dtype=float).shape
    except (TypeError, ValueError):
        return ()


def objection(x: Any, targets: list[int], weights: Any, biases: Any) -> str | None:
    inputs = len(x[0])
    for weight, bias in zip(weights, biases):
        if shape_of(weight)[1:] != (inputs,) or shape_of(bias) != (len(weight),):
            return "A weight must have a column for each input, and its bias an entry for each row."
        inputs = len(weight)
        if inputs > 4:
            return "No layer has more than 4 outputs."
    return None if max(targets) < inputs else "Each target must be one of the last layer's outputs."


def sizes(x: Any, targets: list[int], weights: Any, biases: Any) -> dict[str, int]:
    return {"classes": len(biases[-1])}
