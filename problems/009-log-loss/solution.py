import math

EPSILON = 1e-15


def example_loss(y: int, p: float) -> float:
    p = min(max(p, EPSILON), 1 - EPSILON)
    return -(y * math.log(p) + (1 - y) * math.log(1 - p))


def log_loss(y_true: list[int], probs: list[float]) -> float:
    """Return the mean log loss of the predicted probabilities."""
    losses = [example_loss(y, p) for y, p in zip(y_true, probs)]
    return sum(losses) / len(losses)
