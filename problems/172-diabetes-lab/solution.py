import numpy as np


class DiabetesRegressor:
    """Ridge regression, with the penalty that does best when each row is left out in turn."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.mean, self.spread, self.average = X.mean(axis=0), X.std(axis=0), y.mean()
        Z, centred = (X - self.mean) / self.spread, y - self.average

        def solver(penalty: float) -> np.ndarray:
            return np.linalg.solve(Z.T @ Z + penalty * np.eye(Z.shape[1]), Z.T)

        def left_out_error(penalty: float) -> float:
            hat = Z @ solver(penalty) + 1 / len(Z)
            return np.mean(((centred - hat @ centred) / (1 - hat.diagonal())) ** 2)

        self.w = solver(min([0.1, 1, 3, 10, 30, 100], key=left_out_error)) @ centred

    def predict(self, X: np.ndarray) -> np.ndarray:
        return (X - self.mean) / self.spread @ self.w + self.average
