from typing import Any

import torch


def oracle(*arrays: Any) -> dict[str, Any]:
    """Autograd, through PyTorch's own layer. That has two biases, and transposed matrices."""
    x, h0, w_x, w_h, b, dh = (torch.tensor(array, requires_grad=True) for array in arrays)
    rnn = torch.nn.RNN(len(w_x), len(w_h), batch_first=True).double()
    rnn.load_state_dict(dict(zip(rnn.state_dict(), (w_x.T, w_h.T, b, torch.zeros_like(b)))))
    h, _ = rnn(x, h0[None])
    dx, dh0, dw_x, dw_h, db, _ = torch.autograd.grad(h, (x, h0, *rnn.parameters()), dh)
    return {"h": h, "dx": dx, "dh0": dh0, "dw_x": dw_x.T, "dw_h": dw_h.T, "db": db}
