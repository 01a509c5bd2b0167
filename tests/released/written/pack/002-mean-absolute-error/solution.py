def mean_absolute_error(actual: list[float], predicted: list[float]) -> float:
    """Return the average size of the misses."""
    misses = [abs(y - guess) for y, guess in zip(actual, predicted, strict=True)]
    return sum(misses) / len(misses)
