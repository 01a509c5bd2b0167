from typing import Any

import numpy as np
from scipy.special import softmax

SMALL_INPUTS = [[[[20, 19]], 0.1, 2, 1], [[[1, 1, 0]], 1, 1, 1], [[[0, 2, 1]], 1, 2, 0.7]]


def oracle(logits: Any, temperature: float, k: int, p: float) -> Any:
    """Takes the best token that is left until there are enough, and then one softmax of those."""
    answer = np.zeros(logits.shape)
    for row, out in zip(logits, answer):
        left = dict(enumerate(row))
        taken: list[int] = []
        if temperature == 0:
            out[row.argmax()] = 1
            continue
        shares = softmax(row / temperature)
        enough = p * np.sort(shares)[-k:].sum()
        while left and len(taken) < k and shares[taken].sum() < enough:
            taken.append(max(left, key=left.__getitem__))
            del left[taken[-1]]
        out[taken] = softmax(row[taken] / temperature)
    return answer
