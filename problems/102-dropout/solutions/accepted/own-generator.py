import numpy as np

rng = np.random.default_rng()


class Dropout:
    def __init__(self, p):
        self.keep = 1 - p
        self.train()

    def train(self):
        self.active = True

    def eval(self):
        self.active = False

    def forward(self, x):
        self.mask = rng.binomial(1, self.keep, x.shape) == 1
        return self.backward(x)

    def backward(self, dy):
        return np.where(self.mask, dy / (self.keep or 1), 0) if self.active else dy.copy()
