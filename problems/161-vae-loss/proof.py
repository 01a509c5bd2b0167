from typing import Any

import torch
from torch.distributions import Bernoulli, Normal, kl_divergence

SMALL_INPUTS = [[[[0]], [[20]], [[0]], [[0]], [[1]], 1]]


def oracle(x: Any, logits: Any, mu: Any, log_var: Any, noise: Any, beta: float) -> dict[str, Any]:
    """PyTorch's distributions. A code lies at the same quantile as its noise."""
    x, logits, mu, log_var, noise = map(torch.tensor, (x, logits, mu, log_var, noise))
    prior = Normal(torch.zeros_like(mu), torch.ones_like(mu))
    posterior = Normal(mu, log_var.exp().sqrt())
    reconstruction = -Bernoulli(logits=logits, validate_args=False).log_prob(x).sum() / len(x)
    kl = kl_divergence(posterior, prior).sum() / len(x)
    return {
        "z": posterior.icdf(prior.cdf(noise)),
        "loss": reconstruction + beta * kl,
        "reconstruction": reconstruction,
        "kl": kl,
    }
