from typing import Any

import torch


def oracle(
    weights: dict[str, Any], tokens: Any, lengths: Any, labels: Any, decay: float
) -> tuple[Any, dict[str, Any]]:
    """Autograd, through each sequence by itself with its padding cut off."""
    w = {name: torch.tensor(value, requires_grad=True) for name, value in weights.items()}
    logits = []
    for row, length in zip(tokens, lengths):
        h = torch.zeros_like(w["bias"])
        for token in row[:length]:
            h = torch.tanh(w["embedding"][token] @ w["w_in"] + h @ w["w_rec"] + w["bias"])
        logits.append(h @ w["w_out"])
    loss = torch.nn.functional.cross_entropy(torch.stack(logits), torch.tensor(labels))
    loss = loss + decay * sum(w[name].square().sum() for name in w if name.startswith("w_")) / 2
    return loss, dict(zip(w, torch.autograd.grad(loss, list(w.values()))))
