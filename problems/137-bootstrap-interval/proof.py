from fractions import Fraction
from statistics import stdev
from typing import Any

import numpy as np


def oracle(errors: Any, words: Any, picks: Any, level: float) -> list[float]:
    """Each resample is a set of weights, and the quantiles come from their definition."""
    weights = (np.bincount(row, minlength=len(words)) for row in picks)
    rates = sorted(Fraction(int(each @ errors), int(each @ words)) for each in weights)
    ends = np.interp([-level, level], np.linspace(-1, 1, len(rates)), list(map(float, rates)))
    return [np.average(errors / words, weights=words), float(stdev(rates)), *ends]
