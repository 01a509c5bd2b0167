def dense_forward(
    X: list[list[float]], W: list[list[float]], b: list[float], activation: str
) -> list[list[float]]:
    """Return the layer's outputs, one list for each row of X."""

    def output(x: list[float], j: int) -> float:
        z = sum(x[i] * W[i][j] for i in range(len(x))) + b[j]
        return max(0.0, z) if activation == "relu" else z

    return [[output(x, j) for j in range(len(b))] for x in X]
