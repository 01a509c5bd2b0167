import numpy as np


def conv_backward(
    x: np.ndarray, weight: np.ndarray, dy: np.ndarray, stride: int, padding: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return dx, dweight and dbias."""
    height, width = x.shape[2:]
    rows, columns = dy.shape[2:]
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    dpadded, dweight = np.zeros_like(padded), np.zeros_like(weight)
    for u, v in np.ndindex(weight.shape[2:]):
        # The pixels that this entry of the kernel met: one for each place in the output.
        met = np.s_[:, :, u : u + rows * stride : stride, v : v + columns * stride : stride]
        dweight[:, :, u, v] = np.einsum("nfij,ncij->fc", dy, padded[met])
        dpadded[met] += np.einsum("nfij,fc->ncij", dy, weight[:, :, u, v])
    dx = dpadded[:, :, padding : padding + height, padding : padding + width]
    dbias = dy.sum(axis=(0, 2, 3))
    return dx, dweight, dbias
