import numpy as np


def momentum_step(
    w: np.ndarray,
    velocity: np.ndarray,
    grad: np.ndarray,
    lr: float,
    momentum: float,
    weight_decay: float,
    nesterov: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the new w and the new velocity."""
    g = grad + weight_decay * w
    new_velocity = momentum * velocity + g
    direction = g + momentum * new_velocity if nesterov else new_velocity
    return w - lr * direction, new_velocity
