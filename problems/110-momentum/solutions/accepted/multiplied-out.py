import numpy as np


def momentum_step(w, velocity, grad, lr, momentum, weight_decay, nesterov):
    of_velocity, of_gradient = (momentum**2, 1 + momentum) if nesterov else (momentum, 1)
    new = (1 - lr * of_gradient * weight_decay) * w - lr * of_gradient * grad
    new -= lr * of_velocity * velocity
    return new, np.sum([weight_decay * w, momentum * velocity, grad], axis=0)
