import torch


def gradient_check(f, x, grad, h):
    nudges = h * torch.eye(x.numel(), dtype=x.dtype).view(-1, *x.shape)
    numeric = x.new_tensor([(f(x + nudge) - f(x - nudge)) / (2 * h) for nudge in nudges]).view_as(x)
    size = torch.maximum(numeric.abs(), grad.abs()).clamp(min=1)
    return numeric, ((numeric - grad).abs() / size).max()
