import math

import numpy as np


def clip_gradients(grads: list[np.ndarray], max_norm: float) -> tuple[list[np.ndarray], float]:
    """Return the clipped gradients, and their global norm before clipping."""
    norm = math.sqrt(sum(np.square(grad).sum() for grad in grads))
    factor = max_norm / max(norm, max_norm)
    return [grad * factor for grad in grads], norm
