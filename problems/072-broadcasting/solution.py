import numpy as np


def cost_shares(amounts: np.ndarray, prices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the costs, and each one's share of its customer's bill."""
    costs = amounts * prices
    bills = costs.sum(axis=1, keepdims=True)
    shares = costs / bills
    return costs, shares
