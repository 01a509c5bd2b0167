import torch
from torch import nn


def fit(
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    X: torch.Tensor,
    y: torch.Tensor,
    X_val: torch.Tensor,
    y_val: torch.Tensor,
    epochs: int,
    batch_size: int,
) -> tuple[list[float], list[float]]:
    """Train the model. Return each epoch's training loss, and each epoch's validation loss."""
    train_losses, val_losses = [], []
    for _ in range(epochs):
        model.train()
        total = 0.0
        for rows, labels in zip(X.split(batch_size), y.split(batch_size)):
            optimizer.zero_grad()
            loss = nn.functional.cross_entropy(model(rows), labels)
            loss.backward()
            optimizer.step()
            total += loss.item() * len(rows)
        train_losses.append(total / len(X))

        model.eval()
        with torch.no_grad():
            val_losses.append(nn.functional.cross_entropy(model(X_val), y_val).item())
    return train_losses, val_losses
