from typing import Any

import torch


def oracle(ids: Any, dy: Any, vocab: int, padding_id: int | None) -> Any:
    """Autograd, through PyTorch's own layer."""
    layer = torch.nn.Embedding(vocab, dy.shape[-1], padding_idx=padding_id).double()
    layer(torch.tensor(ids)).backward(torch.tensor(dy))
    return layer.weight.grad
