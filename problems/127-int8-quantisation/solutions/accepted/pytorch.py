import torch


def quantise(w, symmetric):
    low, high = w.amin(dim=1).clamp(max=0), w.amax(dim=1).clamp(min=0)
    scale = w.abs().amax(dim=1) / 127 if symmetric else (high - low) / 255
    scale = scale.masked_fill(scale == 0, 1)
    zero = torch.zeros_like(scale) if symmetric else -128 - (low / scale).round()
    q = (w / scale.unsqueeze(1)).round() + zero.unsqueeze(1)
    return q.to(torch.int8), scale, zero.to(torch.int8)


def dequantise(q, scale, zero):
    return scale.unsqueeze(1) * (q.float() - zero.unsqueeze(1))
