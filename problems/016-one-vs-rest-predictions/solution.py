def dot(w: list[float], x: list[float]) -> float:
    return sum(w_j * x_j for w_j, x_j in zip(w, x))


def predict_one_vs_rest(X: list[list[float]], models: list[tuple[list[float], float]]) -> list[int]:
    """Return the predicted class of each row."""
    classes = []
    for x in X:
        scores = [dot(w, x) + b for w, b in models]
        # index finds the first match, so a tie goes to the lowest class.
        classes.append(scores.index(max(scores)))
    return classes
