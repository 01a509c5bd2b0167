import numpy as np


def draw(weights: np.ndarray) -> np.ndarray:
    """One index for each row, in proportion to its weights."""
    totals = weights.cumsum(axis=1)
    points = np.random.random(len(weights)) * totals[:, -1]
    return (totals > points[:, None]).argmax(axis=1)


def speculate(draft: np.ndarray, q: np.ndarray, p: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return how many tokens each row accepts, and the token that follows them."""
    rows, steps = np.indices(draft.shape)
    chances = p[rows, steps, draft] / q[rows, steps, draft]
    passed = np.random.random(draft.shape) < chances
    accepted = passed.cumprod(axis=1).sum(axis=1)
    leftovers = np.maximum(p[:, :-1] - q, 0)
    weights = np.concatenate([leftovers, p[:, -1:]], axis=1)
    return accepted, draw(weights[np.arange(len(draft)), accepted])
