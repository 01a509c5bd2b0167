import numpy as np


def places_for(counts: np.ndarray, test_size: int) -> np.ndarray:
    places, lost = np.divmod(test_size * counts, counts.sum())
    neediest = np.argsort(-lost, kind="stable")
    places[neediest[: test_size - places.sum()]] += 1
    return places


def stratified_splits(y: np.ndarray, test_size: int, repeats: int) -> np.ndarray:
    """Return a bool array of shape (repeats, rows), true for each split's test rows."""
    labels, counts = np.unique(y, return_counts=True)
    keys = np.random.random((repeats, len(y)))
    is_test = np.zeros(keys.shape, dtype=bool)
    for label, places in zip(labels, places_for(counts, test_size)):
        rows = np.flatnonzero(y == label)
        shuffled = rows[keys[:, rows].argsort()]
        np.put_along_axis(is_test, shuffled[:, :places], True, axis=1)
    return is_test
