import numpy as np


def patchify(images: np.ndarray, patch: int) -> np.ndarray:
    """Return the patches, of shape (batch, rows * columns, channels * patch * patch)."""
    batch, channels, height, width = images.shape
    rows, columns = height // patch, width // patch
    grid = images.reshape(batch, channels, rows, patch, columns, patch)
    return grid.transpose(0, 2, 4, 1, 3, 5).reshape(batch, rows * columns, -1)


def embed(
    images: np.ndarray,
    patch: int,
    weight: np.ndarray,
    bias: np.ndarray,
    cls: np.ndarray,
    positions: np.ndarray,
) -> np.ndarray:
    """Return the tokens, of shape (batch, 1 + rows * columns, width)."""
    projected = patchify(images, patch) @ weight + bias
    class_tokens = np.tile(cls, (len(images), 1, 1))
    return np.concatenate([class_tokens, projected], axis=1) + positions
