from typing import Any


def adjust(sampler: object, rewards: list[list[float]], *others: Any) -> list[Any]:
    *logps, mask, clip, beta = others
    rewards = [[round(4 * reward) / 4 for reward in group] for group in rewards]
    mask = [[row if any(row) else [True, *row[1:]] for row in group] for group in mask]
    return [rewards, *logps, mask, clip, beta]


def objection(rewards: list[list[float]], *others: Any) -> str | None:
    *_, mask, _, _ = others
    if any(reward % 0.25 for group in rewards for reward in group):
        return "Each reward must be a multiple of 0.25."
    if not all(any(row) for group in mask for row in group):
        return "Every answer must have at least one token."
    return None
