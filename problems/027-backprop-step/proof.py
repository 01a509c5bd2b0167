from typing import Any

import numpy as np
from numpy.typing import NDArray

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[1], 1, {"W1": [[1]], "b1": [-1], "W2": [1], "b2": 0}, 1],
    [[1], 1, {"W1": [[1]], "b1": [0], "W2": [1], "b2": -1000}, 1],
    [[1], 0, {"W1": [[1]], "b1": [0], "W2": [1], "b2": 999}, 1],
    [[1], 0, {"W1": [[1e-10]], "b1": [0], "W2": [1], "b2": 0}, 1],
    [[1], 0, {"W1": [[1]], "b1": [0], "W2": [-11], "b2": 0}, 1],
    [[1, 2], 1, {"W1": [[1, 2], [0, 1]], "b1": [0, 0], "W2": [1, -1], "b2": 1}, 1],
]


STEP = 1e-30


def generate(draw: Draw) -> list[Any]:
    inputs, units = draw.count(1, 4), draw.count(1, 5)
    x, W1, b1 = draw.vector(inputs, 3), draw.matrix(inputs, units, 2), draw.vector(units, 2)
    if draw.chance(0.2):
        # Whole numbers, so that the first unit lies exactly on the ReLU's corner.
        x, W1 = [round(v) for v in x], [[round(w) for w in row] for row in W1]
        b1[0] = -sum(v * row[0] for v, row in zip(x, W1))
    b2 = draw.choice([-800, 800]) if draw.chance(0.1) else draw.number(2)
    params = {"W1": W1, "b1": b1, "W2": draw.vector(units, 2), "b2": b2}
    return [x, draw.randint(0, 1), params, draw.choice([0.01, 0.1, 0.5, 1, 2])]


def log_loss(x: list[float], y: int, params: dict[str, NDArray[np.complex128]]) -> complex:
    z = np.array(x) @ params["W1"] + params["b1"]
    score = np.where(z.real > 0, z, 0) @ params["W2"] + params["b2"]
    shift = score if score.real > 0 else 0
    return complex(shift + np.log(np.exp(-shift) + np.exp(score - shift)) - y * score)


def oracle(x: list[float], y: int, params: dict[str, Any], lr: float) -> dict[str, Any]:
    """No chain rule: each slope is the loss's response to a tiny imaginary nudge."""
    arrays = {name: np.array(value, dtype=complex) for name, value in params.items()}
    updated = {}
    for name, array in arrays.items():
        gradient = np.zeros(array.shape)
        for index in np.ndindex(array.shape):
            nudged = array.copy()
            nudged[index] += STEP * 1j
            gradient[index] = log_loss(x, y, arrays | {name: nudged}).imag / STEP
        updated[name] = (array.real - lr * gradient).tolist()
    return updated
