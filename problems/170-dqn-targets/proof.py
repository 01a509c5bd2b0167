from typing import Any

from scipy.special import huber

SMALL_INPUTS = [[[[0, 0]], [0], [1], [False], [False], [[2, 2]], [[1, 3]], 0.5, True]]


def oracle(*args: Any) -> tuple[list[float], float]:
    """A step at a time, by a stable sort, with SciPy's Huber loss."""
    *columns, gamma, double = args
    targets, losses = [], []
    for q, action, reward, terminated, _, online, target in zip(*columns):
        ranked = sorted(zip(online if double else target, target), key=lambda pair: -pair[0])
        targets.append(reward if terminated else reward + gamma * ranked[0][1])
        losses.append(huber(1, targets[-1] - q[action]))
    return targets, sum(losses) / len(losses)
