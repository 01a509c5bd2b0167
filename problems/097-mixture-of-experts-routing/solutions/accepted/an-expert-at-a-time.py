import numpy as np


def softmax(z):
    powers = np.exp(z - z.max(1, keepdims=True))
    return powers / powers.sum(1, keepdims=True)


def route(x, logits, w, k, capacity):
    best = np.argsort(-logits)[:, :k]
    weights = softmax(np.take_along_axis(logits, best, 1))
    y, gates = np.zeros_like(x), np.zeros_like(logits)
    for expert in range(len(w)):
        rows, ranks = np.argwhere(best == expert)[:capacity].T
        gates[rows, expert] = weights[rows, ranks]
        y[rows] += gates[rows, expert, None] * np.tanh(x[rows] @ w[expert])
    counts = np.bincount(best.ravel(), minlength=len(w))
    return y, gates, len(w) * np.dot(counts / best.size, softmax(logits).mean(0))
