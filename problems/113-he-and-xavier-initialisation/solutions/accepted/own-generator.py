import numpy as np

rng = np.random.default_rng()


def initialise(shape, scheme, distribution):
    fans = np.prod(shape) / np.array(shape[:2])
    std = np.sqrt(2 / fans[0] if scheme == "he" else 1 / fans.mean())
    if distribution == "uniform":
        return ((rng.random(shape, dtype=np.float32) - 0.5) * 12**0.5 * std).astype(np.float32)
    return (rng.standard_normal(shape) * std).astype(np.float32)
