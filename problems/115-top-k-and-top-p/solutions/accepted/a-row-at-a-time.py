import numpy as np


def next_token_probs(logits, temperature, k, p):
    out = np.zeros_like(logits)
    for i, row in enumerate(logits):
        if temperature == 0:
            out[i, row.argmax()] = 1
            continue
        scaled = row / temperature
        probs = np.exp(scaled - np.logaddexp.reduce(scaled))
        best = np.argsort(-probs, kind="stable")[:k]
        totals = np.cumsum(probs[best] / probs[best].sum())
        best = best[: np.searchsorted(totals, p) + 1]
        out[i, best] = probs[best] / probs[best].sum()
    return out
