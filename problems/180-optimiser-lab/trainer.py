"""Trains a small network with your optimiser. Only `step` decides how the weights change."""

import zlib
from collections.abc import Generator
from typing import Any

import numpy as np

STEPS, BATCH, HIDDEN = 600, 32, 24


class Trainer:
    def __init__(self) -> None:
        self.losses: list[float] = []

    def fit(self, X: np.ndarray, y: np.ndarray) -> Generator[tuple[Any, ...], Any, None]:
        yield "__init__", STEPS
        rng = np.random.RandomState(zlib.crc32(y.tobytes()))
        first = rng.normal(0, 0.4, (X.shape[1] + 1) * HIDDEN)
        self.weights = np.concatenate([first, rng.normal(0, 0.1, HIDDEN + 1)])
        for batch in rng.randint(len(X), size=(STEPS, BATCH)):
            with np.errstate(all="ignore"):  # The learning curve tells of a run that diverges.
                gradient = self.gradient(X[batch], y[batch])
            new = yield "step", self.weights, gradient
            if new is None or new.shape != self.weights.shape:
                raise ValueError(f"step must return the new weights, in shape {gradient.shape}.")
            self.weights = new

    def predict(self, X: np.ndarray) -> np.ndarray:
        with np.errstate(all="ignore"):
            return self.forward(X)[-1]

    def forward(self, X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        # The loss is far more sensitive to the last weight than to any other.
        inputs = np.column_stack([X, np.ones(len(X))])
        hidden = np.tanh(inputs @ self.weights[: -HIDDEN - 1].reshape(-1, HIDDEN))
        return inputs, hidden, hidden @ self.weights[-HIDDEN - 1 : -1] + 20 * self.weights[-1]

    def gradient(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Of the batch's mean squared error."""
        inputs, hidden, predictions = self.forward(X)
        self.losses.append(np.mean((predictions - y) ** 2))
        d_out = 2 * (predictions - y) / len(y)
        d_hidden = np.outer(d_out, self.weights[-HIDDEN - 1 : -1]) * (1 - hidden**2)
        return np.concatenate([(inputs.T @ d_hidden).ravel(), hidden.T @ d_out, [20 * d_out.sum()]])
