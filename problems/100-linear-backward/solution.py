import numpy as np


def linear_backward(
    x: np.ndarray, weight: np.ndarray, dy: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return dx, dweight and dbias."""
    batch, time, inputs = x.shape
    outputs, rows = len(weight), batch * time
    dx = dy @ weight
    dweight = dy.reshape(rows, outputs).T @ x.reshape(rows, inputs)
    dbias = dy.sum(axis=(0, 1))
    return dx, dweight, dbias
