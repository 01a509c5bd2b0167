from statistics import fmean
from typing import Any


def oracle(x: Any) -> Any:
    """On plain lists, with no axes."""
    rows = x.tolist()
    return list(map(fmean, rows)), list(map(fmean, zip(*rows))), fmean(x.flat)
