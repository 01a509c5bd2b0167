from fractions import Fraction
from typing import Any

import numpy as np

from judge.verify.draw import Draw

Model = dict[str, dict[str, float]]

SMALL_INPUTS = [
    [{"<s>": {"a": -1, "</s>": -1}, "a": {"a": -1}}, 1, 1],
    [{"<s>": {"a": -1, "</s>": -2}, "a": {"a": 0, "</s>": -1}}, 2, 2],
    [{"<s>": {"a": -1, "</s>": -3}, "a": {"a": -1, "</s>": -1}}, 2, 2],
    [{"<s>": {"a": -1, "</s>": -3}, "a": {"a": -1, "</s>": -1}}, 2, 4],
    [{"<s>": {"a": -2, "b": -1}, "a": {"a": -1}, "b": {"b": -2}}, 2, 2],
    [{"<s>": {"a": -1, "b": -2}, "a": {"a": -5}, "b": {"b": -1}}, 1, 2],
    [{"<s>": {"a": -1, "b": -1}, "a": {"a": 0}, "b": {"</s>": 0}}, 2, 3],
    [{"<s>": {"a": -1, "b": -2}, "a": {"a": -1}, "b": {"</s>": -1}}, 2, 3],
    [{"<s>": {"a": -400, "b": -300}, "a": {"a": -500}, "b": {"b": -500}}, 2, 2],
]


def generate(draw: Draw) -> list[Any]:
    words = draw.sample(["a", "be", "cat", "do"], draw.count(1, 4))
    tokens = [*words, "</s>"]
    log_probs = {
        last: {
            token: 0 - abs(draw.number())
            for token in draw.sample(tokens, max(draw.randint(1, len(tokens)) for _ in range(2)))
        }
        for last in ["<s>", *words]
    }
    return [log_probs, draw.choice([1, 2, 2, 2, 3, 4]), draw.count(1, 4) + draw.chance(0.6)]


def search(log_probs: Model, beam_width: int, max_length: int) -> tuple[list[Any], bool]:
    """Exact costs in a matrix, where the end repeats at no cost. Also says if anything tied.

    A path is one integer, whose digits are its tokens in sorted order.
    """
    names = sorted([*log_probs, "</s>"])
    base = len(names)
    rows: Model = {**log_probs, "</s>": {"</s>": 0}}
    costs = np.array(
        [[-Fraction(str(rows[a][b])) if b in rows[a] else None for b in names] for a in names]
    )
    paths, tied = {names.index("<s>"): Fraction()}, False
    for _ in range(max_length):
        grown = {
            path * base + token: total + cost
            for path, total in paths.items()
            for token, cost in enumerate(costs[path % base])
            if cost is not None
        }
        paths = {}
        while grown and len(paths) < beam_width:
            total, path = min(zip(grown.values(), grown))
            paths[path] = grown.pop(path)
            tied |= total in grown.values()
    beam = []
    for path, total in paths.items():
        tokens = [names[int(digit)] for digit in np.base_repr(path, base)[1:]]
        beam.append([tokens[: [*tokens, "</s>"].index("</s>") + 1], float(-total)])
    return beam, tied


def oracle(log_probs: Model, beam_width: int, max_length: int) -> list[Any]:
    return search(log_probs, beam_width, max_length)[0]


def has_fragile_tie(log_probs: Model, beam_width: int, max_length: int) -> bool:
    """Quarters add up exactly, but tenths do not."""
    inexact = any(value % 0.25 for row in log_probs.values() for value in row.values())
    return inexact and search(log_probs, beam_width, max_length)[1]
