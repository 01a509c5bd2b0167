import numpy as np


class OwnOptimiser:
    """Adam, with a rate that warms up and then falls in a straight line to 0."""

    def __init__(self, steps: int) -> None:
        self.steps, self.done = steps, 0
        self.mean = self.square = np.zeros(1)

    def step(self, weights: np.ndarray, gradient: np.ndarray) -> np.ndarray:
        self.done += 1
        self.mean = 0.9 * self.mean + 0.1 * gradient
        self.square = 0.99 * self.square + 0.01 * gradient**2
        mean, square = self.mean / (1 - 0.9**self.done), self.square / (1 - 0.99**self.done)
        rate = 0.06 * min(self.done / 20, 1) * (1 - self.done / self.steps)
        return weights - rate * mean / (np.sqrt(square) + 1e-8)
