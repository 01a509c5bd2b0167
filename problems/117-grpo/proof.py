import math
from statistics import fmean, stdev
from typing import Any


def token_loss(
    advantage: float, new: float, old: float, ref: float, clip: float, beta: float
) -> float:
    """The sign of the advantage picks the one bound that matters."""
    new, old, ref = math.exp(new), math.exp(old), math.exp(ref)
    ratio = min(new / old, 1 + clip) if advantage > 0 else max(new / old, 1 - clip)
    return -ratio * advantage + beta * ((ref - new) / new + math.log(new / ref))


def oracle(
    rewards: Any, logps: Any, old: Any, ref: Any, mask: Any, clip: float, beta: float
) -> Any:
    advantages = [
        [(reward - fmean(group)) / stdev(group) if len(set(group)) > 1 else 0 for reward in group]
        for group in rewards.tolist()
    ]
    losses = [
        fmean(
            token_loss(advantage, logps[i, j, t], old[i, j, t], ref[i, j, t], clip, beta)
            for t in mask[i, j].nonzero()[0]
        )
        for i, group in enumerate(advantages)
        for j, advantage in enumerate(group)
    ]
    return fmean(losses), advantages
