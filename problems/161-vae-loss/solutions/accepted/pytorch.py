import torch
import torch.nn.functional as F


def sample(mu, log_var, noise):
    return mu + torch.exp(log_var / 2) * noise


def vae_loss(x, logits, mu, log_var, beta):
    reconstruction = F.binary_cross_entropy_with_logits(logits, x, reduction="sum") / len(x)
    kl = (mu**2 + log_var.exp() - 1 - log_var).sum() / (2 * len(x))
    return reconstruction + beta * kl, reconstruction, kl
