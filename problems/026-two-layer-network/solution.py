import math


def sigmoid(z: float) -> float:
    # Either way exp gets nothing positive, so it cannot overflow.
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def mlp_forward(
    x: list[float], W1: list[list[float]], b1: list[float], W2: list[float], b2: float
) -> float:
    """Return the network's probability that x is in class 1."""
    sums = [sum(x[i] * W1[i][j] for i in range(len(x))) + b1[j] for j in range(len(b1))]
    hidden = [max(0.0, s) for s in sums]
    score = sum(h * w for h, w in zip(hidden, W2)) + b2
    return sigmoid(score)
