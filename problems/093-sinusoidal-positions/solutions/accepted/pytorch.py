import torch


def sinusoidal_positions(positions, width, base):
    angles = positions[..., None] / base ** (torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(-2)[..., :width]
