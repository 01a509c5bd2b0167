def dot(w: list[float], x: list[float]) -> float:
    return sum(w_j * x_j for w_j, x_j in zip(w, x))


def perceptron(X: list[list[float]], y: list[int], epochs: int) -> tuple[list[float], float, int]:
    """Return the weights, the bias and the total number of mistakes made in training."""
    w = [0.0] * len(X[0])
    b = 0.0
    mistakes = 0
    for _ in range(epochs):
        mistakes_before = mistakes
        for x, label in zip(X, y):
            score = dot(w, x) + b
            if label * score <= 0:
                w = [w_j + label * x_j for w_j, x_j in zip(w, x)]
                b += label
                mistakes += 1
        if mistakes == mistakes_before:
            break
    return w, b, mistakes
