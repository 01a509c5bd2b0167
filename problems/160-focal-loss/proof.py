from decimal import Decimal, localcontext
from typing import Any

import numpy as np

SMALL_INPUTS = [[[[-110]], [[1]], 0.25, 2], [[[20]], [[0]], 0.25, 2]]


def oracle(logits: Any, targets: Any, alpha: float, gamma: float) -> Any:
    """The formula as it stands, with so many digits that no probability rounds to 0 or 1."""
    losses = np.zeros(logits.shape)
    with localcontext(prec=70):
        for place, logit in np.ndenumerate(logits):
            p = 1 / (1 + Decimal(-float(logit)).exp())
            if targets[place]:
                losses[place] = -alpha * float(1 - p) ** gamma * float(p.ln())
            else:
                losses[place] = (alpha - 1) * float(p) ** gamma * float((1 - p).ln())
    return losses, losses.sum() / (np.count_nonzero(targets) or 1)
