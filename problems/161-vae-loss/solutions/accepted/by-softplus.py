import numpy as np


def sample(mu, log_var, noise):
    return noise * np.sqrt(np.exp(log_var)) + mu


def vae_loss(x, logits, mu, log_var, beta):
    errors = np.maximum(logits, 0) - logits * x + np.log1p(np.exp(-np.abs(logits)))
    reconstruction = errors.mean() * x.shape[1]
    kl = np.mean(-0.5 * np.sum(1 + log_var - mu * mu - np.exp(log_var), axis=1))
    return reconstruction + beta * kl, reconstruction, kl
