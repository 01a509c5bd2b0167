import numpy as np


def silu(z: np.ndarray) -> np.ndarray:
    return z / (1 + np.exp(-z))


def swiglu(x: np.ndarray, w_gate: np.ndarray, w_up: np.ndarray, w_down: np.ndarray) -> np.ndarray:
    """Return y, in the shape of x."""
    gate, up = x @ w_gate, x @ w_up
    hidden = silu(gate) * up
    return hidden @ w_down
