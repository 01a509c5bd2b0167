import math

import torch
import torch.nn.functional as F


def train(weights, X, y, X_val, y_val, lr, epochs, batch_size):
    p = {name: value.clone().requires_grad_() for name, value in weights.items()}
    speed = {name: torch.zeros_like(value) for name, value in weights.items()}
    mean, var = torch.zeros(X.shape[1]), torch.ones(X.shape[1])

    def net(x, training):
        x = F.batch_norm(x, mean, var, training=training, momentum=0.5, eps=0.25)
        x = F.linear(x, p["hidden.weight"], p["hidden.bias"]).tanh()
        return F.linear(x, p["out.weight"], p["out.bias"])

    starts = range(0, len(X) - 1, batch_size)
    train_losses, val_losses, outputs = [], [], []
    t = 0
    for _ in range(epochs):
        seen = []
        for i in starts:
            logits = net(X[i : i + batch_size], True)
            each = F.cross_entropy(
                logits, y[i : i + batch_size], label_smoothing=0.1, reduction="none"
            )
            seen += each.tolist()
            grads = torch.autograd.grad(each.mean(), list(p.values()))
            norm = math.sqrt(sum(g.square().sum().item() for g in grads))
            rate = lr * (1 + math.cos(math.pi * t / (epochs * len(starts)))) / 2
            t += 1
            with torch.no_grad():
                for name, g in zip(p, grads):
                    g = g * 0.5 / max(norm, 0.5)
                    if name.endswith("weight"):
                        g = g + 0.1 * p[name]
                    speed[name] = 0.9 * speed[name] + g
                    p[name] -= rate * speed[name]
        train_losses.append(sum(seen) / len(seen))
        outputs.append(net(X_val, False).detach())
        val_losses.append(F.cross_entropy(outputs[-1], y_val).item())
    return train_losses, val_losses, outputs[val_losses.index(min(val_losses))]
