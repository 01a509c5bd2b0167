import torch
import torch.nn.functional as F


def focal_loss(logits, targets, alpha, gamma):
    cross_entropy = F.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    p_true = torch.exp(-cross_entropy)
    weights = alpha * targets + (1 - alpha) * (1 - targets)
    losses = weights * (1 - p_true) ** gamma * cross_entropy
    return losses, losses.sum() / targets.sum().clamp(min=1)
