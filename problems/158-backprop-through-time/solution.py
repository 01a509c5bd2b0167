import numpy as np


def rnn_forward(
    x: np.ndarray, h0: np.ndarray, w_x: np.ndarray, w_h: np.ndarray, b: np.ndarray
) -> np.ndarray:
    """Return h, of shape (batch, time, hidden)."""
    state, states = h0, []
    for step in x.swapaxes(0, 1):
        state = np.tanh(step @ w_x + state @ w_h + b)
        states.append(state)
    return np.stack(states, axis=1)


def rnn_backward(
    x: np.ndarray, h0: np.ndarray, w_x: np.ndarray, w_h: np.ndarray, h: np.ndarray, dh: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return dx, dh0, dw_x, dw_h and db."""
    dz = np.zeros_like(h)
    from_later = np.zeros_like(h0)
    for t in reversed(range(h.shape[1])):
        dz[:, t] = (dh[:, t] + from_later) * (1 - h[:, t] ** 2)
        from_later = dz[:, t] @ w_h.T
    previous = np.concatenate([h0[:, None], h[:, :-1]], axis=1)
    dw_x = np.einsum("bti,btj->ij", x, dz)
    dw_h = np.einsum("bti,btj->ij", previous, dz)
    db = dz.sum(axis=(0, 1))
    return dz @ w_x.T, from_later, dw_x, dw_h, db
