import numpy as np


def attention(
    Q: list[list[float]], K: list[list[float]], V: list[list[float]], causal: bool
) -> tuple[list[list[float]], list[list[float]]]:
    """Return the outputs and the weights, each with one row for each query."""
    scores = np.array(Q) @ np.array(K).T / np.sqrt(len(K[0]))
    if causal:
        visible = np.tri(len(Q), len(K), dtype=bool)
        scores = np.where(visible, scores, -np.inf)
    # Shifting a row leaves its softmax as it is, and keeps every exponent at or below 0.
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights = powers / powers.sum(axis=1, keepdims=True)
    return (weights @ V).tolist(), weights.tolist()
