import numpy as np


def features(X: np.ndarray) -> np.ndarray:
    hour, weekday, temperature, rain, wind = X.T
    slot = (hour + 24 * (weekday >= 5)).astype(int)
    return np.column_stack([np.eye(48)[slot], temperature, temperature**2, rain, wind])


class HireRegressor:
    """Least squares on the log, where effects that multiply add up."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.w = np.linalg.lstsq(features(X), np.log1p(y))[0]

    def predict(self, X: np.ndarray) -> np.ndarray:
        return np.expm1(features(X) @ self.w)
