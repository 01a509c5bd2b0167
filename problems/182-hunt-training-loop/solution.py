import copy
import math

import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.optim.lr_scheduler import LambdaLR

SMOOTHING = 0.1
MAX_NORM = 0.5
MOMENTUM = 0.9
DECAY = 0.1

Batch = tuple[torch.Tensor, torch.Tensor]


class Classifier(nn.Module):
    def __init__(self, weights: dict[str, torch.Tensor]) -> None:
        super().__init__()
        hidden, features = weights["hidden.weight"].shape
        self.norm = nn.BatchNorm1d(features, eps=0.25, momentum=0.5, affine=False)
        self.hidden = nn.Linear(features, hidden)
        self.out = nn.Linear(hidden, len(weights["out.bias"]))
        self.load_state_dict(self.state_dict() | weights)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.out(torch.tanh(self.hidden(self.norm(x))))


def make_batches(X: torch.Tensor, y: torch.Tensor, batch_size: int) -> list[Batch]:
    """In order. A batch norm can't train on a single row."""
    batches = zip(X.split(batch_size), y.split(batch_size))
    return [(rows, labels) for rows, labels in batches if len(rows) > 1]


def make_optimizer(model: nn.Module, lr: float) -> torch.optim.Optimizer:
    """SGD with momentum, and with weight decay where it belongs."""
    matrices = [model.hidden.weight, model.out.weight]
    biases = [model.hidden.bias, model.out.bias]
    groups = [{"params": matrices, "weight_decay": DECAY}, {"params": biases}]
    return torch.optim.SGD(groups, lr=lr, momentum=MOMENTUM)


def make_scheduler(optimizer: torch.optim.Optimizer, steps: int) -> LambdaLR:
    """Half a cosine, from the full rate down to 0."""
    return LambdaLR(optimizer, lambda step: (1 + math.cos(math.pi * step / steps)) / 2)


def run_epoch(
    model: nn.Module, optimizer: torch.optim.Optimizer, scheduler: LambdaLR, batches: list[Batch]
) -> float:
    """Take a step on each batch, and return the mean loss."""
    model.train()
    total = 0.0
    for rows, labels in batches:
        optimizer.zero_grad()
        loss = cross_entropy(model(rows), labels, label_smoothing=SMOOTHING)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
        optimizer.step()
        scheduler.step()
        total += loss.item() * len(rows)
    return total / sum(len(rows) for rows, _ in batches)


def validate(model: nn.Module, X: torch.Tensor, y: torch.Tensor) -> float:
    """The mean loss on rows that the model doesn't learn from."""
    model.eval()
    with torch.no_grad():
        return cross_entropy(model(X), y).item()


def train(
    weights: dict[str, torch.Tensor],
    X: torch.Tensor,
    y: torch.Tensor,
    X_val: torch.Tensor,
    y_val: torch.Tensor,
    lr: float,
    epochs: int,
    batch_size: int,
) -> tuple[list[float], list[float], torch.Tensor]:
    """Return the training losses, the validation losses, and the best model's logits for X_val."""
    model = Classifier(weights)
    batches = make_batches(X, y, batch_size)
    optimizer = make_optimizer(model, lr)
    scheduler = make_scheduler(optimizer, epochs * len(batches))

    best_loss, best_state = math.inf, {}
    train_losses, val_losses = [], []
    for _ in range(epochs):
        train_losses.append(run_epoch(model, optimizer, scheduler, batches))
        val_losses.append(validate(model, X_val, y_val))
        if val_losses[-1] < best_loss:
            best_loss = val_losses[-1]
            best_state = copy.deepcopy(model.state_dict())

    model.load_state_dict(best_state)
    return train_losses, val_losses, model(X_val).detach()
