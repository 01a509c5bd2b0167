import numpy as np


def swiglu(x, w_gate, w_up, w_down):
    gate, up = np.split(np.dot(x, np.hstack([w_gate, w_up])), 2, axis=-1)
    return np.einsum("bth,bth,hw->btw", gate * (1 + np.tanh(gate / 2)) / 2, up, w_down)
