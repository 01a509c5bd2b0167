from statistics import fmean
from typing import Any


def oracle(series: Any, window: int) -> Any:
    """Each window by itself, with no running total."""
    return [[fmean(row[: t + 1][-window:]) for t in range(len(row))] for row in series.tolist()]
