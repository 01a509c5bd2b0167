import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class Centre:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.mean: Array = np.zeros(0)

    def fit(self, X: Array) -> None:
        """Set `mean`."""
        self.mean = self._column_means(X)

    def transform(self, X: Array) -> Array:
        """Return the centred rows, times `scale`."""
        return (X - self.mean) * self.scale

    def _column_means(self, X: Array) -> Array:
        return X.mean(axis=0)


def undo(moved: Array, mean: Array) -> Array:
    """Add the mean back."""
    return moved + mean
