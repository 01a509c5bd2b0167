import numpy as np


def best_vectors(ratings: np.ndarray, fixed: np.ndarray, reg: float) -> np.ndarray:
    """One ridge regression for each row of ratings, on the columns that it has rated."""
    rated = ratings != 0
    grams = np.einsum("ij,jk,jl->ikl", rated, fixed, fixed)
    penalty = reg * np.eye(fixed.shape[1])
    targets = ratings @ fixed
    return np.linalg.solve(grams + penalty, targets[..., None])[..., 0]


def als_sweep(ratings: np.ndarray, V: np.ndarray, reg: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the new U, of shape (users, rank), and the new V, of shape (items, rank)."""
    U = best_vectors(ratings, V, reg)
    V = best_vectors(ratings.T, U, reg)
    return U, V
