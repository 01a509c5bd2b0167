from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

ROUNDING = 1e-10


def adjust(sampler: "Sampler", X_train: list[list[float]], y_train: list[float]) -> list[Any]:
    """No detail is finer than the narrowest slab, and a line often separates the classes."""
    X = [[round(x, 3) for x in row] for row in X_train]
    if sampler.chance(0.6):
        weights = [sampler.integer(-3, 3) for _ in X[0]]
        scores = [sum(w * round(1000 * x) for w, x in zip(weights, row)) for row in X]
        cut, side = sampler.choice(scores), sampler.choice(y_train)
        y_train = [side if score > cut else -side for score in scores]
    return [X, y_train]


def distance_from_origin(points: np.ndarray) -> float:
    """Of the points' convex hull, by Wolfe's method: add a corner, and drop those not needed."""
    corners, mix = points[:1], np.ones(1)
    for _ in range(100):
        nearest = mix @ corners
        corner = points[np.argmin(points @ nearest)]
        if np.linalg.norm(nearest) < ROUNDING or corner @ nearest > 0.999999 * nearest @ nearest:
            break
        corners, mix = np.vstack([corners, corner]), np.append(mix, 0)
        while True:
            shares = np.linalg.lstsq((corners[1:] - corners[0]).T, -corners[0])[0]
            best = np.append(1 - shares.sum(), shares)
            if best.min() >= 0:
                break
            mix += (best - mix) * min(m / (m - b) for m, b in zip(mix, best) if b < 0)
            corners, mix = corners[mix > 1e-14], mix[mix > 1e-14]
        mix = best
    return float(np.linalg.norm(mix @ corners))


def objection(X_train: list[list[float]], y_train: list[float]) -> str | None:
    X, y = np.array(X_train, dtype=float), np.array(y_train)
    differences = (X[y == 1, None] - X[y == -1]).reshape(-1, X.shape[1])
    if len(differences) and ROUNDING < distance_from_origin(differences) < 0.001 - ROUNDING:
        return "These classes nearly touch. If they are apart, a slab 0.001 wide must fit between."
    return None
