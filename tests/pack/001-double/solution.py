def double(values: list[float]) -> list[float]:
    """Return each value times two."""
    return [2 * value for value in values]
