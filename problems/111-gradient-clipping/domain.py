from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", grads: list[Any], max_norm: float) -> list[Any]:
    def array() -> Any:
        shape = [sampler.size(1, 3) for _ in range(sampler.choice([1, 1, 2, 2, 3]))]
        number = sampler.numbers(-100, 100)
        return np.reshape([number() for _ in np.ndindex(*shape)], shape).tolist()

    return [[array() for _ in grads], max_norm]


def objection(grads: list[Any], max_norm: float) -> str | None:
    try:
        shapes = [np.array(grad, dtype=float).shape for grad in grads]
    except (TypeError, ValueError):
        return "Each gradient must be an array of numbers."
    fits = all(1 <= len(shape) <= 3 and set(shape) <= {1, 2, 3} for shape in shapes)
    return None if fits else "Each gradient has 1 to 3 axes, each of a length from 1 to 3."
