import math


def log_density(value: float, sample: list[float]) -> float:
    """The log of the height, at value, of the bell curve fitted to sample."""
    mean = sum(sample) / len(sample)
    variance = sum((t - mean) ** 2 for t in sample) / len(sample) + 1e-9
    return -0.5 * math.log(2 * math.pi * variance) - (value - mean) ** 2 / (2 * variance)


def gaussian_nb_predict(X: list[list[float]], y: list[int | str], x: list[float]) -> int | str:
    """Return the most likely label for the row x."""

    def score(c: int | str) -> float:
        rows = [row for row, label in zip(X, y) if label == c]
        prior = len(rows) / len(X)
        terms = [log_density(value, [row[j] for row in rows]) for j, value in enumerate(x)]
        return math.log(prior) + sum(terms)

    # max keeps the first of equal scores, so sorting gives a tie to the smaller label.
    return max(sorted(set(y)), key=score)
