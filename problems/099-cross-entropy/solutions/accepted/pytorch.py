import torch


def cross_entropy(logits, targets):
    rows = torch.arange(len(logits))
    shifted = logits - logits.amax(1, keepdim=True)
    log_probs = shifted - shifted.exp().sum(1, keepdim=True).log()
    dlogits = log_probs.exp()
    dlogits[rows, targets] -= 1
    return -log_probs[rows, targets].mean(), dlogits / len(logits)
