import numpy as np


def bootstrap(
    errors: np.ndarray, words: np.ndarray, picks: np.ndarray, level: float
) -> tuple[float, float, float, float]:
    """Return rate, standard_error, low and high."""
    rate = errors.sum() / words.sum()
    rates = errors[picks].sum(axis=1) / words[picks].sum(axis=1)
    standard_error = rates.std(ddof=1)
    tail = (1 - level) / 2
    low, high = np.quantile(rates, [tail, 1 - tail])
    return rate, standard_error, low, high
