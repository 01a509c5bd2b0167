import numpy as np


def power_svd(
    A: np.ndarray, starts: np.ndarray, steps: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return U, s and Vt, of shapes (rows, k), (k,) and (k, columns)."""
    rest = A
    triples = []
    for v in starts:
        for _ in range(steps):
            v = rest.T @ (rest @ v)
            v = v / np.linalg.norm(v)
        image = rest @ v
        sigma = np.linalg.norm(image)
        u = image / sigma
        rest = rest - sigma * np.outer(u, v)
        triples.append((u, sigma, v))
    Ut, s, Vt = map(np.array, zip(*triples))
    return Ut.T, s, Vt
