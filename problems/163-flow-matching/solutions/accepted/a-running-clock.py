import numpy as np


def flow_loss(model, noise, data, t):
    share = t.reshape(-1, 1)
    predicted = model((1 - share) * noise + share * data, t)
    return np.sum(np.square(predicted + noise - data)) / data.size


def generate(model, noise, steps, midpoint):
    x, clock = noise.copy(), np.zeros(len(noise))
    for _ in range(steps):
        ahead = 0.5 / steps if midpoint else 0
        x += model(x + ahead * model(x, clock), clock + ahead) / steps
        clock += 1 / steps
    return x
