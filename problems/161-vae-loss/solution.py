import numpy as np


def sample(mu: np.ndarray, log_var: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """Return the codes z, in the shape of mu."""
    return mu + np.exp(log_var / 2) * noise


def vae_loss(
    x: np.ndarray, logits: np.ndarray, mu: np.ndarray, log_var: np.ndarray, beta: float
) -> tuple[float, float, float]:
    """Return loss, reconstruction and kl."""
    by_pixel = x * np.logaddexp(0, -logits) + (1 - x) * np.logaddexp(0, logits)
    by_latent = (mu**2 + np.exp(log_var) - 1 - log_var) / 2
    reconstruction = float(by_pixel.sum(axis=1).mean())
    kl = float(by_latent.sum(axis=1).mean())
    return reconstruction + beta * kl, reconstruction, kl
