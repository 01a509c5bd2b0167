import torch


def next_token_probs(logits, temperature, k, p):
    ranked, order = logits.sort(dim=-1, stable=True, descending=True)
    if temperature == 0:
        return torch.zeros_like(logits).scatter(-1, order[:, :1], 1.0)
    probs = (ranked[:, :k] / temperature).softmax(dim=-1)
    probs = probs.masked_fill(probs.cumsum(dim=-1) - probs >= p, 0)
    probs = probs / probs.sum(dim=-1, keepdim=True)
    return torch.zeros_like(logits).scatter(-1, order[:, :k], probs)
