import math

import torch


def start(q):
    zeros = torch.zeros_like(q[..., :1])
    return torch.full_like(zeros, -math.inf), zeros, torch.zeros_like(q)


def update(state, q, k, v):
    old_peak, total, weighted = state
    scores = q @ k.mT / math.sqrt(q.shape[-1])
    peak = torch.maximum(old_peak, scores.amax(-1, keepdim=True))
    shrink, powers = (old_peak - peak).exp(), (scores - peak).exp()
    return peak, shrink * total + powers.sum(-1, keepdim=True), shrink * weighted + powers @ v


def finish(state):
    _, total, weighted = state
    return weighted / total
