import numpy as np


class OwnOptimiser:
    def __init__(self, steps):
        self.rates = iter(np.linspace(0.03, 0, steps))
        self.momentum = 0

    def step(self, weights, gradient):
        self.momentum = 0.8 * self.momentum + 0.2 * gradient
        return weights - next(self.rates) * np.sign(self.momentum)
