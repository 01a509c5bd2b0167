"""Tests of random answers. The checker of a `random` problem finds these names defined.

Each test fails a right answer with a probability of at most `RISK`. That is a bound, and no
approximation, so a Submit may make ten million tests and still fail less than once in a million.
"""

import math
from collections.abc import Callable, Sequence

RISK = 1e-13
# A float32 draw is a multiple of 2**-24, so `rand() > 0` is false now and then.
_GRAIN = 2**-22


def count_fits(count: float, trials: int, probability: float) -> bool:
    """Whether so many of the independent trials can succeed by chance. By Chernoff's bound."""
    if not 0 <= count <= trials:
        return False
    if not trials:
        return True
    probability = min(max(count / trials, probability - _GRAIN), probability + _GRAIN)
    surprise = 0.0
    for seen, chance in ((count, probability), (trials - count, 1 - probability)):
        if seen:
            surprise += seen * math.log(seen / (trials * chance))
    return surprise <= math.log(2 / RISK)


def sample_fits(values: Sequence[float], cdf: Callable[[float], float]) -> bool:
    """Whether these can be independent draws of a continuous distribution.

    By the Dvoretzky-Kiefer-Wolfowitz bound.
    """
    if not (n := len(values)):
        return False
    reach = math.sqrt(math.log(2 / RISK) / (2 * n))
    shares = enumerate(map(cdf, sorted(values)))
    return all((rank + 1) / n - reach <= share <= rank / n + reach for rank, share in shares)
