import numpy as np


class BatchNorm:
    def __init__(self, channels, momentum, eps):
        self.running_mean = np.zeros(channels, np.float32)
        self.running_var = np.ones(channels, np.float32)
        self.momentum, self.eps, self.frozen = momentum, eps, False

    def train(self):
        self.frozen = False

    def eval(self):
        self.frozen = True

    def forward(self, x):
        last = x.transpose(0, 2, 1)
        mean, var = self.running_mean, self.running_var
        if not self.frozen:
            rows = last.reshape(-1, len(mean))
            mean = rows.mean(0)
            var = ((rows - mean) ** 2).sum(0) / len(rows)
            self.running_mean += self.momentum * (mean - self.running_mean)
            self.running_var += self.momentum * (var / (1 - 1 / len(rows)) - self.running_var)
        return ((last - mean) * (var + self.eps) ** -0.5).transpose(0, 2, 1)
