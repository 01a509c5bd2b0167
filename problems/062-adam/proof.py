from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[0], [[1e-08]], 0.1, 0.9, 0.999, 1e-08],
    [[1], [[0]], 0.1, 0.9, 0.999, 1e-08],
    [[1], [[2], [0]], 0.1, 0.5, 0.9, 1e-08],
]


def generate(draw: Draw) -> list[Any]:
    width = draw.count(1, 3)
    params = [draw.randint(-3, 3) for _ in range(width)] if draw.chance(0.3) else draw.vector(width)
    return [
        params,
        draw.matrix(draw.count(1, 5) + draw.chance(0.5), width),
        draw.choice([0.1, 0.5, 1]),
        draw.choice([0, 0.5, 0.9, 0.9]),
        draw.choice([0, 0.5, 0.75, 0.9, 0.999]),
        draw.choice([1e-8, 1e-8, 0.1, 1]),
    ]


def oracle(
    params: list[float],
    gradients: list[list[float]],
    learning_rate: float,
    beta1: float,
    beta2: float,
    epsilon: float,
) -> list[Any]:
    """No recurrence and no correction: each step takes weighted means of the history so far."""
    history = np.array(gradients, dtype=float)
    ages = np.subtract.outer(range(len(history)), range(len(history)))
    first, second = (np.tril(float(beta) ** abs(ages)) for beta in (beta1, beta2))
    mean = first @ history / first.sum(axis=1, keepdims=True)
    mean_square = second @ history**2 / second.sum(axis=1, keepdims=True)
    moves = learning_rate * mean / (np.sqrt(mean_square) + epsilon)
    return [
        (params - moves.sum(axis=0)).tolist(),
        ((1 - beta1) * first[-1] @ history).tolist(),
        ((1 - beta2) * second[-1] @ history**2).tolist(),
    ]
