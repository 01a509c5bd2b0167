def dot(w: list[float], x: list[float]) -> float:
    return sum(weight * feature for weight, feature in zip(w, x))


def predict_linear(X: list[list[float]], w: list[float], b: float) -> list[float]:
    """Return one prediction for each row of X, in order."""
    return [dot(w, x) + b for x in X]
