import numpy as np


def kalman_filter(
    zs: np.ndarray,
    seen: np.ndarray,
    x: np.ndarray,
    P: np.ndarray,
    F: np.ndarray,
    Q: np.ndarray,
    H: np.ndarray,
    R: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Return means and covariances, of shapes (time, states) and (time, states, states)."""
    means, covariances = [], []
    for z, is_seen in zip(zs, seen):
        x = F @ x
        P = F @ P @ F.T + Q
        if is_seen:
            S = H @ P @ H.T + R
            K = np.linalg.solve(S, H @ P).T  # S and P are symmetric.
            x = x + K @ (z - H @ x)
            P = P - K @ H @ P
        means.append(x)
        covariances.append(P)
    return np.array(means), np.array(covariances)
