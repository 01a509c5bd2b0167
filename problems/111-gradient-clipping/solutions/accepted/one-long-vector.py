import numpy as np


def clip_gradients(grads, max_norm):
    norm = np.linalg.norm(np.concatenate([g.ravel() for g in grads]))
    if norm <= max_norm:
        return grads, norm
    return [g / (norm + 1e-6) * max_norm for g in grads], norm
