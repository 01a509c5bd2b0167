from typing import Any

import numpy as np
from scipy.special import softmax


def oracle(x: Any, logits: Any, w: Any, k: int, capacity: int) -> Any:
    """Tokens queue up one at a time, and only the experts that take them run."""
    tokens, experts = logits.shape
    y, gates, balance = np.zeros(x.shape), np.zeros(logits.shape), 0.0
    room = [capacity] * experts
    for token, row in enumerate(logits):
        best = sorted(range(experts), key=row.__getitem__, reverse=True)[:k]
        for expert, gate in zip(best, softmax(row[best])):
            balance += sum(softmax(other)[expert] for other in logits)
            if room[expert]:
                room[expert] -= 1
                gates[token, expert] = gate
                y[token] += gate * np.tanh(x[token] @ w[expert])
    return y, gates, experts * balance / (tokens * tokens * k)
