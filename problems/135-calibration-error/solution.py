import numpy as np


def calibration(
    probs: np.ndarray, y: np.ndarray, bins: int
) -> tuple[np.ndarray, np.ndarray, float]:
    """Return confidence and accuracy, each of shape (bins,), and ece."""
    top = probs.max(axis=1)
    is_right = probs.argmax(axis=1) == y
    homes = np.ceil(top * bins) - 1
    members = homes == np.arange(bins)[:, None]
    counts = members.sum(axis=1)
    confidence = members @ top / np.maximum(counts, 1)
    accuracy = (members & is_right).sum(axis=1) / np.maximum(counts, 1)
    gaps = np.abs(accuracy - confidence)
    return confidence, accuracy, counts @ gaps / len(y)
