import math

import numpy as np


def initialise(shape: tuple[int, ...], scheme: str, distribution: str) -> np.ndarray:
    """Return random weights of that shape."""
    outputs, inputs, *kernel = shape
    places = math.prod(kernel)
    fan_in, fan_out = inputs * places, outputs * places
    variance = 2 / fan_in if scheme == "he" else 2 / (fan_in + fan_out)
    if distribution == "normal":
        return np.random.normal(0, math.sqrt(variance), shape)
    limit = math.sqrt(3 * variance)
    return np.random.uniform(-limit, limit, shape)
