from decimal import Decimal
from itertools import product
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[0, 0], [[0, 1], [1, 0]], [[0, 0], [0, 0]]],
    [[0, 0], [[0, 0], [0, 0]], [[0, 0], [1, 0]]],
    [[0, 0], [[0, 0], [0, 0]], [[0, 0]]],
]

# Minus the total, then the states from last to first: the least is the best.
Piece = tuple[Decimal, list[int]]


def generate(draw: Draw) -> list[Any]:
    states, limit = draw.count(2, 3), draw.choice([1, 3, 3])
    emissions = draw.matrix(draw.count(1, 5) + draw.chance(0.7), states, limit)
    if draw.chance(0.3):
        emissions = [[round(value - 4, 2) for value in row] for row in emissions]
    return [draw.vector(states, limit), draw.matrix(states, states, limit), emissions]


def best_pieces(transitions: list[list[float]], emissions: list[list[float]]) -> list[Piece]:
    """The best path for each first and last state, found by joining two halves in every way."""
    if len(emissions) == 1:
        return [(-Decimal(str(score)), [state]) for state, score in enumerate(emissions[0])]
    middle = len(emissions) // 2
    halves = [best_pieces(transitions, half) for half in (emissions[:middle], emissions[middle:])]
    joined = [
        (cost + more - Decimal(str(transitions[early[0]][late[-1]])), late + early)
        for (cost, early), (more, late) in product(*halves)
    ]
    worst_first = sorted(joined, reverse=True)
    return list({(path[0], path[-1]): (cost, path) for cost, path in worst_first}.values())


def oracle(
    start: list[float], transitions: list[list[float]], emissions: list[list[float]]
) -> list[Any]:
    pieces = best_pieces(transitions, emissions)
    cost, path = min((cost - Decimal(str(start[path[-1]])), path) for cost, path in pieces)
    return [path[::-1], float(-cost)]
