import torch


class AdamW:
    def __init__(self, params, lr, beta1, beta2, eps, weight_decay):
        self.params = params
        self.lr, self.eps, self.weight_decay = lr, eps, weight_decay
        self.beta1, self.beta2 = beta1, beta2
        self.m = [torch.zeros_like(w) for w in params]
        self.v = [torch.zeros_like(w) for w in params]
        self.t = 0

    @torch.no_grad()
    def step(self, grads):
        self.t += 1
        for w, g, m, v in zip(self.params, grads, self.m, self.v):
            m.lerp_(g, 1 - self.beta1)
            v.lerp_(g * g, 1 - self.beta2)
            m_hat = m / (1 - self.beta1**self.t)
            v_hat = v / (1 - self.beta2**self.t)
            if w.ndim >= 2:
                w *= 1 - self.lr * self.weight_decay
            w -= self.lr * m_hat / (v_hat.sqrt() + self.eps)
