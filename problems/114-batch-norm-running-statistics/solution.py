import numpy as np


class BatchNorm:
    def __init__(self, channels: int, momentum: float, eps: float) -> None:
        """Start in training mode, with running_mean at 0 and running_var at 1."""
        self.momentum, self.eps = momentum, eps
        self.running_mean = np.zeros(channels)
        self.running_var = np.ones(channels)
        self.training = True

    def train(self) -> None:
        """Switch to training mode."""
        self.training = True

    def eval(self) -> None:
        """Switch to eval mode."""
        self.training = False

    def forward(self, x: np.ndarray) -> np.ndarray:
        """Return y, in the shape of x: (batch, channels, length)."""
        if self.training:
            mean, var = x.mean(axis=(0, 2)), x.var(axis=(0, 2))
            n, m = x.shape[0] * x.shape[2], self.momentum
            self.running_mean = (1 - m) * self.running_mean + m * mean
            self.running_var = (1 - m) * self.running_var + m * var * n / (n - 1)
        else:
            mean, var = self.running_mean, self.running_var
        return (x - mean[:, None]) / np.sqrt(var[:, None] + self.eps)
