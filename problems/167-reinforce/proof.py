from typing import Any

import torch
from torch.distributions import Categorical


def oracle(
    logits: Any, actions: Any, rewards: Any, baselines: Any, lengths: Any, gamma: float
) -> tuple[Any, Any]:
    """Autograd, a step at a time, with each return as the sum that defines it."""
    logits = torch.tensor(logits, requires_grad=True)
    loss = torch.zeros((), dtype=torch.float64)
    for e, length in enumerate(lengths):
        for t in range(length):
            earned = sum(gamma**delay * r for delay, r in enumerate(rewards[e, t:length]))
            log_prob = Categorical(logits=logits[e, t]).log_prob(torch.tensor(actions[e, t]))
            loss = loss - log_prob * (earned - baselines[e, t]) / len(lengths)
    return loss, torch.autograd.grad(loss, logits)[0]
