import numpy as np


def dpo_loss(
    chosen: np.ndarray,
    ref_chosen: np.ndarray,
    chosen_mask: np.ndarray,
    rejected: np.ndarray,
    ref_rejected: np.ndarray,
    rejected_mask: np.ndarray,
    beta: float,
) -> tuple[float, np.ndarray, np.ndarray]:
    """Return the mean loss, and the rewards of the chosen and of the rejected answers."""

    def rewards(policy: np.ndarray, reference: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return beta * ((policy - reference) * mask).sum(axis=1)

    chosen_rewards = rewards(chosen, ref_chosen, chosen_mask)
    rejected_rewards = rewards(rejected, ref_rejected, rejected_mask)
    margins = chosen_rewards - rejected_rewards
    losses = np.logaddexp(0, -margins)
    return losses.mean(), chosen_rewards, rejected_rewards
