# Wrong: squares the Manhattan distance, which shifts the chances only a little
import numpy as np


def kmeans_plus_plus(X, k, repeats):
    squares = np.abs(X[:, None] - X).sum(axis=-1) ** 2
    picks = np.random.randint(len(X), size=(repeats, 1))
    for _ in range(k - 1):
        totals = squares[picks].min(axis=1).cumsum(axis=1)
        targets = np.random.random((repeats, 1)) * totals[:, -1:]
        picks = np.column_stack([picks, (totals > targets).argmax(axis=1)])
    return picks
