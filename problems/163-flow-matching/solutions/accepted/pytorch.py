import torch
import torch.nn.functional as F


def flow_loss(model, noise, data, t):
    reached = torch.lerp(noise, data, t[:, None])
    return F.mse_loss(model(reached, t), data - noise)


@torch.no_grad()
def generate(model, noise, steps, midpoint):
    x, h = noise, 1 / steps
    for step in range(steps):
        time = x.new_full((len(x),), step * h)
        slope = model(x, time)
        if midpoint:
            slope = model(x + h / 2 * slope, time + h / 2)
        x = x + h * slope
    return x
