import numpy as np

SIGNS = np.array([1, -1])
TIE = 1e-9


def adaboost(
    X: np.ndarray, y: np.ndarray, rounds: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return features, thresholds, signs and alphas, each of shape (rounds,)."""
    cuts = np.sort(X.T)
    is_above = X.T[:, None, :] > cuts[:, :, None]
    # Axes: feature, threshold, sign and row. So the first of several tied stumps is the right one.
    votes = np.where(is_above[:, :, None, :], SIGNS[:, None], -SIGNS[:, None])
    weights = np.full(len(y), 1 / len(y))
    stumps = []
    for _ in range(rounds):
        errors = (votes != y) @ weights
        feature, cut, side = np.argwhere(errors - errors.min() <= TIE)[0]
        error = max(errors[feature, cut, side], 1e-6)
        alpha = np.log((1 - error) / error) / 2
        weights = weights * np.exp(-alpha * y * votes[feature, cut, side])
        weights /= weights.sum()
        stumps.append((feature, cuts[feature, cut], SIGNS[side], alpha))
    features, thresholds, signs, alphas = map(np.array, zip(*stumps))
    return features, thresholds, signs, alphas
