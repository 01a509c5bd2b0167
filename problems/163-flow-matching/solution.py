from collections.abc import Callable

import numpy as np

Model = Callable[[np.ndarray, np.ndarray], np.ndarray]


def flow_loss(model: Model, noise: np.ndarray, data: np.ndarray, t: np.ndarray) -> float:
    """Return the mean squared error of the model's velocities."""
    velocity = data - noise
    reached = noise + t[:, None] * velocity
    errors = model(reached, t) - velocity
    return float((errors**2).mean())


def generate(model: Model, noise: np.ndarray, steps: int, midpoint: bool) -> np.ndarray:
    """Return the points at time 1, in the shape of noise."""
    x, h = noise, 1 / steps
    for step in range(steps):
        time = np.full(len(x), step * h, dtype=x.dtype)
        slope = model(x, time)
        if midpoint:
            slope = model(x + h / 2 * slope, time + h / 2)
        x = x + h * slope
    return x
