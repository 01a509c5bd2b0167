def totals(labels: list[int], values: list[float]) -> dict[int, float]:
    """Return the sum for each label."""
    sums = dict.fromkeys(labels, 0.0)
    for label, value in zip(labels, values, strict=True):
        sums[label] += value
    return sums
