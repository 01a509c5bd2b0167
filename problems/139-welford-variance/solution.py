import numpy as np

State = tuple[int, np.ndarray, np.ndarray]


def update(state: State, x: np.ndarray) -> State:
    """Return the state with the row x added."""
    count, mean, m2 = state
    count += 1
    new_mean = mean + (x - mean) / count
    return count, new_mean, m2 + (x - mean) * (x - new_mean)


def merge(a: State, b: State) -> State:
    """Return the state of both sets of rows together."""
    (count_a, mean_a, m2_a), (count_b, mean_b, m2_b) = a, b
    count = count_a + count_b
    gap = mean_b - mean_a
    between = gap**2 * count_a * count_b / count
    return count, mean_a + gap * count_b / count, m2_a + m2_b + between


def variance(state: State) -> np.ndarray:
    """Return each feature's sample variance."""
    count, _, m2 = state
    return m2 / (count - 1) if count > 1 else np.zeros_like(m2)
