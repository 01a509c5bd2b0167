import torch


def momentum_step(w, velocity, grad, lr, momentum, weight_decay, nesterov):
    g = torch.add(grad, w, alpha=weight_decay)
    velocity = momentum * velocity + g
    direction = g + momentum * velocity if nesterov else velocity
    return w - lr * direction, velocity
