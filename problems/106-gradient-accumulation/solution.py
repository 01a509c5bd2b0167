import torch
from torch import nn


def train_epoch(
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    X: torch.Tensor,
    y: torch.Tensor,
    batch_size: int,
    micro_size: int,
) -> list[float]:
    """Take one step for each batch, and return each batch's mean loss."""
    losses = []
    for batch, targets in zip(X.split(batch_size), y.split(batch_size)):
        optimizer.zero_grad()
        total = 0.0
        for rows, labels in zip(batch.split(micro_size), targets.split(micro_size)):
            share = len(rows) / len(batch)
            loss = nn.functional.cross_entropy(model(rows), labels) * share
            loss.backward()
            total += loss.item()
        optimizer.step()
        losses.append(total)
    return losses
