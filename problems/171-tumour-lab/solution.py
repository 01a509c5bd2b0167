import numpy as np


class TumourClassifier:
    """Logistic regression on standardised features, with both classes counting alike."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.mean, self.spread = X.mean(axis=0), X.std(axis=0)
        Z = (X - self.mean) / self.spread
        share = 0.5 / np.bincount(y)[y]
        self.w, self.b, self.losses = np.zeros(X.shape[1]), 0.0, []
        for _ in range(300):
            logits = Z @ self.w + self.b
            self.losses.append(share @ (np.logaddexp(0, logits) - y * logits))
            error = share * ((1 + np.tanh(logits / 2)) / 2 - y)
            self.w -= 0.3 * (Z.T @ error + 0.01 * self.w)
            self.b -= 0.3 * error.sum()

    def predict(self, X: np.ndarray) -> np.ndarray:
        return ((X - self.mean) / self.spread @ self.w + self.b > 0).astype(int)
