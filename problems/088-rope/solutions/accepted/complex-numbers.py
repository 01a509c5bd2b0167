# All in single precision, with the frequencies by way of a logarithm.
import numpy as np


def rope(x, positions, base, interleaved):
    half = x.shape[-1] // 2
    pairs = np.arange(half)
    first, second = (2 * pairs, 2 * pairs + 1) if interleaved else (pairs, pairs + half)
    frequencies = np.exp(pairs.astype(np.float32) * np.float32(-np.log(base) / half))
    angles = positions.astype(np.float32)[:, None, :, None] * frequencies
    z = (x[..., first] + 1j * x[..., second]) * np.exp(1j * angles)
    y = np.empty_like(x)
    y[..., first], y[..., second] = z.real, z.imag
    return y
