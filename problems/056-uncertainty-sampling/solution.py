import math


def uncertainty(row: list[float], strategy: str) -> float:
    first, second = sorted(row, reverse=True)[:2]
    if strategy == "least_confidence":
        return 1 - first
    if strategy == "margin":
        return 1 - (first - second)
    return -sum(p * math.log(p) for p in row if p > 0)


def select_uncertain(
    probabilities: list[list[float]], labelled: list[int], k: int, strategy: str
) -> tuple[list[float], list[int]]:
    """Return every row's uncertainty, and the indices of the rows to label next."""
    uncertainties = [uncertainty(row, strategy) for row in probabilities]
    pool = [i for i in range(len(probabilities)) if i not in labelled]
    # The sort is stable, so equally uncertain rows keep their order.
    ranked = sorted(pool, key=lambda i: -uncertainties[i])
    return uncertainties, ranked[:k]
