import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv_layer(
    x: np.ndarray, weight: np.ndarray, bias: np.ndarray, stride: int, padding: int, dilation: int
) -> np.ndarray:
    """Return the output, of shape (batch, filters, rows, columns)."""
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    spans = [dilation * (size - 1) + 1 for size in weight.shape[2:]]
    windows = sliding_window_view(padded, spans, axis=(2, 3))
    windows = windows[:, :, ::stride, ::stride, ::dilation, ::dilation]
    return np.einsum("ncijuv,fcuv->nfij", windows, weight) + bias[:, None, None]
