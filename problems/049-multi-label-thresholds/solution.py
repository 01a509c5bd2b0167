def apply_thresholds(
    scores: list[list[float]], thresholds: list[float], Y: list[list[int]]
) -> tuple[list[list[int]], float]:
    """Return the matrix of predicted zeros and ones, and its subset accuracy."""
    predictions = [[int(s >= t) for s, t in zip(row, thresholds)] for row in scores]
    right = sum(predicted == truth for predicted, truth in zip(predictions, Y))
    return predictions, right / len(Y)
