import torch


def route(x, logits, w, k, capacity):
    best, experts = logits.topk(k, dim=1)
    chosen = torch.zeros_like(logits).scatter(1, experts, 1)
    gates = torch.zeros_like(logits).scatter(1, experts, best.softmax(1))
    gates = gates * (chosen.cumsum(0) <= capacity)
    y = torch.einsum("te,etw->tw", gates, torch.tanh(x @ w))
    balance = len(w) * (chosen.mean(0) / k) @ logits.softmax(1).mean(0)
    return y, gates, balance
