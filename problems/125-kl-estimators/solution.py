import numpy as np


def log_softmax(logits: np.ndarray) -> np.ndarray:
    return logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True)


def kl_estimates(
    logits: np.ndarray, ref_logits: np.ndarray, tokens: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return the exact divergence and its three estimates, each of shape (batch, time)."""
    logp, logq = log_softmax(logits), log_softmax(ref_logits)
    exact = (np.exp(logp) * (logp - logq)).sum(axis=-1)
    log_r = np.take_along_axis(logq - logp, tokens[..., None], axis=-1)[..., 0]
    k1 = -log_r
    k2 = log_r**2 / 2
    k3 = np.exp(log_r) - 1 - log_r
    return exact, k1, k2, k3
