# All in single precision, with the frequencies by way of a logarithm.
import math

import numpy as np


def sinusoidal_positions(positions, width, base):
    frequencies = np.exp(np.arange(0, width, 2, dtype=np.float32) * (-math.log(base) / width))
    angles = positions[:, :, None].astype(np.float32) * frequencies
    table = np.zeros((*positions.shape, width), dtype=np.float32)
    table[:, :, 0::2] = np.sin(angles)
    table[:, :, 1::2] = np.cos(angles[:, :, : width // 2])
    return table
