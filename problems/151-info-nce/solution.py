import numpy as np


def unit_rows(x: np.ndarray) -> np.ndarray:
    return x / np.linalg.norm(x, axis=1, keepdims=True)


def loss_of_rows(logits: np.ndarray) -> float:
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_totals = np.log(np.exp(shifted).sum(axis=1))
    return (log_totals - shifted.diagonal()).mean()


def info_nce(
    queries: np.ndarray, documents: np.ndarray, temperature: float, symmetric: bool
) -> float:
    """Return the loss, as one number."""
    logits = unit_rows(queries) @ unit_rows(documents).T / temperature
    if symmetric:
        return (loss_of_rows(logits) + loss_of_rows(logits.T)) / 2
    return loss_of_rows(logits)
