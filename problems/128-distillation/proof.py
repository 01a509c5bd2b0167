from typing import Any

import torch
from torch.nn.functional import cross_entropy, kl_div

SMALL_INPUTS = [[[[1, 0]], [[50, 49]], [0], 0.5, 1], [[[1, 0]], [[30, -30]], [0], 0.5, 1]]


def oracle(student: Any, teacher: Any, labels: Any, temperature: float, alpha: float) -> Any:
    """PyTorch's own losses, with autograd for the gradient."""
    student = torch.tensor(student, requires_grad=True)
    targets = (torch.tensor(teacher) / temperature).softmax(1)
    soft = kl_div((student / temperature).log_softmax(1), targets, reduction="batchmean")
    loss = torch.lerp(cross_entropy(student, torch.tensor(labels)), temperature**2 * soft, alpha)
    loss.backward()
    return loss, student.grad
