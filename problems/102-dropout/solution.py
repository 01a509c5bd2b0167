import numpy as np


class Dropout:
    def __init__(self, p: float) -> None:
        self.p = p
        self.training = True

    def train(self) -> None:
        """Switch to training mode."""
        self.training = True

    def eval(self) -> None:
        """Switch to eval mode."""
        self.training = False

    def forward(self, x: np.ndarray) -> np.ndarray:
        """Return the output, in the shape of x."""
        self.factor = np.ones_like(x)
        if self.training:
            kept = np.random.random(x.shape) >= self.p
            self.factor *= kept / (1 - self.p) if self.p != 1 else 0
        return x * self.factor

    def backward(self, dy: np.ndarray) -> np.ndarray:
        """Return the gradient for the x of the latest forward."""
        return dy * self.factor
