import numpy as np


def embedding_backward(
    ids: np.ndarray, dy: np.ndarray, vocab: int, padding_id: int | None
) -> np.ndarray:
    """Return the table's gradient, of shape (vocab, width)."""
    dtable = np.zeros((vocab, dy.shape[-1]), dtype=dy.dtype)
    np.add.at(dtable, ids, dy)
    if padding_id is not None:
        dtable[padding_id] = 0
    return dtable
