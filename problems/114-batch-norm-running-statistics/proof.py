from typing import Any

import torch


def oracle(batches: Any, x_new: Any, momentum: float, eps: float) -> dict[str, Any]:
    """PyTorch's own layer."""
    layer = torch.nn.BatchNorm1d(x_new.shape[1], eps, momentum, affine=False).double()
    outputs = [layer(x) for x in torch.tensor(batches)]
    y_eval = layer.eval()(torch.tensor(x_new))
    layer.train()(torch.tensor(batches[0]))
    return {
        "y_train": outputs[-1],
        "y_eval": y_eval,
        "running_mean": layer.running_mean,
        "running_var": layer.running_var,
    }
