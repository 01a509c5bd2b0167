def column_sums(rows: list[list[float]], scale: float) -> list[float]:
    """Return the scaled sum of each column."""
    return [scale * sum(column) for column in zip(*rows, strict=True)]
