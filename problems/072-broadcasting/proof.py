from typing import Any

import numpy as np
from sklearn.preprocessing import normalize


def oracle(amounts: Any, prices: Any) -> Any:
    """A diagonal matrix scales the columns, and scikit-learn scales the rows."""
    costs = amounts @ np.diag(prices)
    return costs, normalize(costs, norm="l1")
