import numpy as np


def embedding_backward(ids, dy, vocab, padding_id):
    one_hot = np.eye(vocab, dtype=dy.dtype)[ids] * (ids != padding_id)[..., None]
    return np.einsum("btv,btw->vw", one_hot, dy)
