import math


def similarity(u: list[float], v: list[float], kernel: str, sigma: float) -> float:
    if kernel == "linear":
        return sum(p * q for p, q in zip(u, v))
    squared_distance = sum((p - q) ** 2 for p, q in zip(u, v))
    return math.exp(-squared_distance / (2 * sigma**2))


def pegasos_kernel_svm(
    data: list[list[float]],
    labels: list[int],
    kernel: str,
    lambda_val: float,
    iterations: int,
    sigma: float,
) -> tuple[list[float], float]:
    """Return the coefficient of each row, and the bias."""
    K = [[similarity(u, v, kernel, sigma) for v in data] for u in data]
    alphas, b = [0.0] * len(data), 0.0
    for t in range(1, iterations + 1):
        eta = 1 / (lambda_val * t)
        for i, label in enumerate(labels):
            score = sum(alpha * y * k for alpha, y, k in zip(alphas, labels, K[i])) + b
            alphas[i] *= 1 - eta * lambda_val
            if label * score < 1:
                alphas[i] += eta
                b += eta * label
    return alphas, b
