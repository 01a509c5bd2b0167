import numpy as np


def sigmoid(z: np.ndarray) -> np.ndarray:
    gate: np.ndarray = np.exp(-np.logaddexp(0, -z))  # Never overflows.
    return gate


def lstm_step(
    x: np.ndarray, h: np.ndarray, c: np.ndarray, W: np.ndarray, U: np.ndarray, b: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the new hidden state and the new cell state."""
    z_i, z_f, z_g, z_o = np.split(W @ x + U @ h + b, 4)
    i, f, o = sigmoid(z_i), sigmoid(z_f), sigmoid(z_o)
    g = np.tanh(z_g)
    c_new = f * c + i * g
    h_new = o * np.tanh(c_new)
    return h_new, c_new
