def polynomial_features(X: list[list[float]], degree: int) -> list[list[float]]:
    """Return the expanded rows, each as one flat list."""
    powers = range(1, degree + 1)
    return [[x**power for x in row for power in powers] for row in X]
