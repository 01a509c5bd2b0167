from typing import Any

import torch
from torch.nn.functional import glu


def oracle(*arrays: Any) -> Any:
    """Each unit is a quadratic form of the token, under PyTorch's own sigmoid gate."""
    x, w_gate, w_up, w_down = map(torch.tensor, arrays)
    forms = torch.einsum("bti,btj,ih,jh->bth", x, x, w_gate, w_up)
    return glu(torch.cat([forms, x @ w_gate], -1)) @ w_down
