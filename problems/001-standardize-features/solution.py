import math


def mean(values: list[float]) -> float:
    return sum(values) / len(values)


def population_std(values: list[float]) -> float:
    centre = mean(values)
    variance = mean([(x - centre) ** 2 for x in values])
    return math.sqrt(variance)


def standardize(
    train: list[list[float]], test: list[list[float]]
) -> tuple[list[list[float]], list[list[float]]]:
    """Return (train_scaled, test_scaled), each a list of rows."""
    columns = [list(column) for column in zip(*train)]
    means = [mean(column) for column in columns]
    stds = [population_std(column) or 1.0 for column in columns]

    def scale(rows: list[list[float]]) -> list[list[float]]:
        return [[(x - mu) / sigma for x, mu, sigma in zip(row, means, stds)] for row in rows]

    return scale(train), scale(test)
