import torch


def next_token_loss(logits, labels):
    logps, targets = logits[:, :-1].log_softmax(dim=-1), labels[:, 1:]
    counts = targets != -100
    picked = logps.gather(-1, targets.clamp(min=0).unsqueeze(-1)).squeeze(-1)
    losses = torch.where(counts, -picked, 0)
    return losses.sum() / counts.sum().clamp(min=1), losses
