import numpy as np


def start(q):
    return [np.full((*q.shape[:2], 1), -1e30, np.float32), np.float32(0), np.float32(0)]


def update(state, q, k, v):
    scores = np.einsum("bid,bjd->bij", q * q.shape[2] ** -0.5, k)
    top = scores.max(2, keepdims=True)
    powers = np.exp(scores - top)
    peak = np.maximum(state[0], top)
    old, new = np.exp(state[0] - peak), np.exp(top - peak)
    total = old * state[1] + new * powers.sum(2, keepdims=True)
    return [peak, total, old * state[2] + new * (powers @ v)]


def finish(state):
    return state[2] / state[1]
