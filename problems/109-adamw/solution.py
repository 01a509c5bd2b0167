import numpy as np


class AdamW:
    def __init__(
        self,
        params: list[np.ndarray],
        lr: float,
        beta1: float,
        beta2: float,
        eps: float,
        weight_decay: float,
    ) -> None:
        """Keep the parameters and the settings, and start the averages."""
        self.params = params
        self.lr, self.eps, self.weight_decay = lr, eps, weight_decay
        self.beta1, self.beta2 = beta1, beta2
        self.m = [np.zeros_like(w) for w in params]
        self.v = [np.zeros_like(w) for w in params]
        self.t = 0

    def step(self, grads: list[np.ndarray]) -> None:
        """Update every parameter in place."""
        self.t += 1
        for w, g, m, v in zip(self.params, grads, self.m, self.v):
            m[:] = self.beta1 * m + (1 - self.beta1) * g
            v[:] = self.beta2 * v + (1 - self.beta2) * g**2
            m_hat = m / (1 - self.beta1**self.t)
            v_hat = v / (1 - self.beta2**self.t)
            decay = self.weight_decay if w.ndim >= 2 else 0
            w -= self.lr * (decay * w + m_hat / (np.sqrt(v_hat) + self.eps))
