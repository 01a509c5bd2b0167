from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import zmap

from judge.verify.draw import Draw

Rows = list[list[float]]

# A power of two, so that scaling by it keeps exact ties exact.
STEP = 2.0**-100

SMALL_INPUTS = [
    [
        [[661000.005], [661000.008], [661000.006]],
        [0, 1, 1],
        [[661000.008], [661000.003], [661000.004]],
        [1, 1, 1],
        1,
        5,
    ],
    [[[0], [2]], [0, 1], [[-3]], [1], 1, 0],
    [[[0], [2]], [0, 1], [[1]], [1], 1, 1],
    [[[0], [2]], [0, 1], [[-5000]], [0], 1, 1],
    [[[0], [2]], [0, 1], [[5000]], [1], 1, 1],
    [[[3]], [0], [[5]], [0], 1, 1],
    [[[0], [0], [3e-6]], [0, 0, 1], [[1.5003e-6], [1.6e-6]], [1, 1], 1, 1],
    [[[3], [3]], [0, 1], [[5]], [1], 1, 2],
    [[[0], [2]], [0, 1], [[0], [2], [3]], [0, 1, 0], 1, 1],
]


def generate(draw: Draw) -> list[Any]:
    rows, features = draw.count(2, 9), draw.count(1, 3)
    train_X = draw.matrix(rows, features)
    train_y = [draw.randint(0, 1) for _ in range(rows)]
    test_X = draw.matrix(draw.count(1, 10), features)
    test_y = [draw.randint(0, 1) for _ in test_X]
    lr = draw.choice([0.2, 0.5, 1, 2])
    epochs = 0 if draw.chance(0.03) else 1 + draw.count(0, 7)
    if draw.chance(0.25):
        train_X = [[round(x) for x in row] for row in train_X]
    if draw.chance(0.15):
        constant = draw.randint(-3, 3)
        train_X = [[*row[:-1], constant] for row in train_X]
    if draw.chance(0.08):
        test_X[0][0] = draw.choice([-50_000, 50_000])
    elif draw.chance(0.85):
        test_X = beside_the_boundary(draw, train_X, train_y, test_X, lr, epochs)
        # With one label throughout, two flipped predictions cannot cancel out.
        test_y = test_y[:1] * len(test_X)
    return [train_X, train_y, test_X, test_y, lr, epochs]


def beside_the_boundary(
    draw: Draw, train_X: Rows, train_y: list[int], test_X: Rows, lr: float, epochs: int
) -> Rows:
    """Slide each test row along its first feature until it is close to the decision boundary.

    Accuracy is coarse: only such rows show that a model is slightly wrong.
    """
    w, b = train(train_X, train_y, lr, epochs)
    slope = w[0] / (np.std([row[0] for row in train_X]) or 1)
    if abs(slope) < 0.001:
        return test_X
    moved = []
    for row, score in zip(test_X, standardise(test_X, train_X) @ w + b):
        digits = draw.randint(0, 3)
        crossing = float(row[0] - score / slope)
        moved.append([round(crossing + draw.choice([-1, 1]) * 0.6 / 10**digits, digits), *row[1:]])
    return moved


def standardise(rows: Rows, train_X: Rows) -> NDArray[Any]:
    # A constant column never earns a weight, so the model cannot see what it is set to.
    varies = np.ptp(train_X, axis=0) > 0
    scaled = np.zeros((len(rows), len(varies)))
    if varies.any():
        scaled[:, varies] = zmap(np.array(rows)[:, varies], np.array(train_X)[:, varies])
    return scaled


def softplus(z: NDArray[Any]) -> NDArray[Any]:
    """ln(1 + e^z) for complex z, without overflow."""
    shift = np.where(z.real > 0, z, 0)
    return np.asarray(shift + np.log(np.exp(-shift) + np.exp(z - shift)))


def train(train_X: Rows, train_y: list[int], lr: float, epochs: int) -> tuple[NDArray[Any], float]:
    """Descend the mean log loss by complex-step derivatives, with no gradient formula."""
    design = np.column_stack([standardise(train_X, train_X), np.ones(len(train_X))])
    parameters = np.zeros(design.shape[1])
    nudges = 1j * STEP * np.eye(len(parameters))
    for _ in range(epochs):
        scores = (parameters + nudges) @ design.T
        losses = (softplus(scores) - scores * train_y).mean(axis=1)
        parameters -= lr * losses.imag / STEP
    return parameters[:-1], float(parameters[-1])


def oracle(
    train_X: Rows, train_y: list[int], test_X: Rows, test_y: list[int], lr: float, epochs: int
) -> float:
    w, b = train(train_X, train_y, lr, epochs)
    scores = standardise(test_X, train_X) @ w + b
    return float(np.mean((scores >= 0) == test_y))
