import numpy as np


def reinforce(
    logits: np.ndarray,
    actions: np.ndarray,
    rewards: np.ndarray,
    baselines: np.ndarray,
    lengths: np.ndarray,
    gamma: float,
) -> tuple[float, np.ndarray]:
    """Return the loss, and its gradient with respect to the logits."""
    episodes, time, choices = logits.shape
    is_real = np.arange(time) < lengths[:, None]
    returns = rewards * is_real
    for t in reversed(range(time - 1)):
        returns[:, t] += gamma * returns[:, t + 1]
    advantages = (returns - baselines) * is_real

    shifted = logits - logits.max(axis=-1, keepdims=True)
    log_probs = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    taken = actions[..., None] == np.arange(choices)
    weights = advantages[..., None] / episodes
    loss = -(weights * taken * log_probs).sum()
    dlogits = weights * (np.exp(log_probs) - taken)
    return loss, dlogits
