import numpy as np


def sigmoid(scores: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-scores))


def skip_gram(
    V: np.ndarray, U: np.ndarray, centres: np.ndarray, contexts: np.ndarray, negatives: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """Return the mean loss, and its gradients for V and for U."""
    v, real, fake = V[centres], U[contexts], U[negatives]
    real_scores = np.einsum("bw,bw->b", v, real)
    fake_scores = np.einsum("bw,bkw->bk", v, fake)
    losses = np.logaddexp(0, -real_scores) + np.logaddexp(0, fake_scores).sum(axis=1)

    real_errors = sigmoid(real_scores)[:, None] - 1
    fake_errors = sigmoid(fake_scores)[:, :, None]
    dV, dU = np.zeros_like(V), np.zeros_like(U)
    np.add.at(dV, centres, real_errors * real + (fake_errors * fake).sum(axis=1))
    np.add.at(dU, contexts, real_errors * v)
    np.add.at(dU, negatives, fake_errors * v[:, None])
    return losses.mean(), dV / len(centres), dU / len(centres)
