import numpy as np


class AdamW:
    def __init__(self, params, lr, beta1, beta2, eps, weight_decay):
        self.params, self.settings = params, (lr, beta1, beta2, eps, weight_decay)
        self.state = dict.fromkeys(range(len(params)), (0, 0, 0))

    def step(self, grads):
        lr, beta1, beta2, eps, weight_decay = self.settings
        for i, g in enumerate(grads):
            t, m, v = self.state[i]
            t, m, v = self.state[i] = (
                t + 1,
                m + (1 - beta1) * (g - m),
                v + (1 - beta2) * (g * g - v),
            )
            root = (1 - beta2**t) ** 0.5
            if g.ndim > 1:
                self.params[i] *= 1 - lr * weight_decay
            self.params[i] -= lr * root / (1 - beta1**t) * m / (np.sqrt(v) + eps * root)
