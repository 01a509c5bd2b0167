import numpy as np


def three_products(
    x: np.ndarray, y: np.ndarray, w: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return dots (batch, time), outer (width, width) and scores (batch, time, time)."""
    dots = np.einsum("bti,bti->bt", x, y)
    outer = np.einsum("bti,btj->ij", x, y)
    scores = np.einsum("bti,ij,bsj->bts", x, w, y)
    return dots, outer, scores
