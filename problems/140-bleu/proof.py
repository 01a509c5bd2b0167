from typing import Any

import numpy as np
from scipy.stats import gmean

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[["a", "an"]], [[["aa", "n"]]], 2],
    [[["Cat"]], [[["cat"]]], 1],
    [[["a", "b"]], [[["a", "b", "b"], ["a"]]], 1],
]


def generate(draw: Draw) -> list[Any]:
    words = draw.choice([["a", "b"], ["a", "b", "c"], ["the", "cat", "Cat", "sat"]])
    candidates = [draw.choices(words, k=draw.randint(0, 5)) for _ in range(draw.count(1, 3))]
    references = [
        [draw.choices(words, k=draw.randint(1, 6)) for _ in range(draw.randint(1, 3))]
        for _ in candidates
    ]
    return [candidates, references, draw.choice([1, 2, 2, 3, 4])]


def times(run: list[str], words: list[str]) -> int:
    return sum(words[start:][: len(run)] == run for start in range(len(words)))


def oracle(candidates: Any, references: Any, max_n: int) -> tuple[list[float], float, float]:
    """With no counters: a run matches if some reference has as many of it as have come so far."""
    precisions = []
    for n in range(1, max_n + 1):
        matched = [
            any(times(run, option) >= times(run, words[:end]) for option in options)
            for words, options in zip(candidates, references)
            for end in range(n, len(words) + 1)
            for run in [words[end - n : end]]
        ]
        precisions.append(float(np.mean(matched)) if matched else 0)
    c = r = 0
    for words, options in zip(candidates, references):
        outwards = (len(words) + sign * gap for gap in range(9) for sign in (-1, 1))
        r += next(length for length in outwards if length in map(len, options))
        c += len(words)
    brevity = np.exp(-max(r - c, 0) / c) if c else 0
    return precisions, brevity, brevity * gmean(precisions)
