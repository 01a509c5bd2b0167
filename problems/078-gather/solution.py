import numpy as np


def look_up(table: np.ndarray, ids: np.ndarray) -> np.ndarray:
    """Return each id's row of the table, in the shape (batch, time, width)."""
    return table[ids]


def pick(scores: np.ndarray, ids: np.ndarray) -> np.ndarray:
    """Return each position's score for its own id, in the shape (batch, time)."""
    chosen = np.take_along_axis(scores, ids[..., None], axis=2)
    return chosen.squeeze(2)
