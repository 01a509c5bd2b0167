from typing import Any

from scipy.stats import hypergeom

SMALL_INPUTS = [[[200], [1], 100], [[200], [1], 10], [[3, 2], [1, 2], 2]]


def oracle(samples: Any, correct: Any, k: int) -> Any:
    """The number of right answers among the k is hypergeometric."""
    estimates = 1 - hypergeom.pmf(0, samples, correct, k)
    return estimates, estimates.mean()
