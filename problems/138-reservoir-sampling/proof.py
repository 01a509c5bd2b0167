from typing import Any

import numpy as np

from judge.verify.draw import Draw

TRIALS = 1000


def generate(draw: Draw) -> list[Any]:
    return [draw.sample(range(10), draw.randint(1, 6)), draw.randint(1, 3)]


def oracle(items: Any, k: int) -> dict[str, Any]:
    """Another method: each item gets a random key, and the k least keys so far are held."""
    keys = np.random.default_rng(0).random((TRIALS, len(items)))
    held = np.zeros((len(items), *keys.shape), int)
    for last in range(len(items)):
        np.put_along_axis(held[last], keys[:, : last + 1].argsort()[:, :k], 1, axis=1)
    return {
        "sizes": [(TRIALS, min(last + 1, k)) for last in range(len(items))],
        "counts": held.sum(axis=1),
        "returns": 0,
        "together": held[-1].T @ held[-1],
    }
