import numpy as np

HIDDEN, STEPS, BATCH = 48, 1200, 128


class SpiralNetwork:
    """One hidden layer of ReLUs, trained with momentum, weight decay and a falling rate."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        rng = np.random.default_rng()
        self.W1, self.b1 = rng.normal(0, 0.3, (X.shape[1], HIDDEN)), np.zeros(HIDDEN)
        self.W2, self.b2 = rng.normal(0, 0.1, (HIDDEN, 3)), np.zeros(3)
        weights = [self.W1, self.b1, self.W2, self.b2]
        velocities = [np.zeros_like(each) for each in weights]
        self.losses: list[float] = []
        for step in range(STEPS):
            batch = rng.integers(len(X), size=BATCH)
            rate = 0.4 * (1 - step / STEPS)
            for w, velocity, gradient in zip(
                weights, velocities, self.gradients(X[batch], y[batch])
            ):
                velocity[:] = 0.9 * velocity + gradient + 0.001 * w
                w -= rate * velocity

    def forward(self, X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        hidden = np.maximum(X @ self.W1 + self.b1, 0)
        return hidden, hidden @ self.W2 + self.b2

    def gradients(self, X: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
        hidden, logits = self.forward(X)
        log_p = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
        self.losses.append(-log_p[np.arange(len(y)), y].mean())
        d_logits = (np.exp(log_p) - np.eye(3)[y]) / len(y)
        d_hidden = d_logits @ self.W2.T * (hidden > 0)
        return [X.T @ d_hidden, d_hidden.sum(axis=0), hidden.T @ d_logits, d_logits.sum(axis=0)]

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.forward(X)[1].argmax(axis=1)
