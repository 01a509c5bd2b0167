import numpy as np


def max_pool(image, size, stride):
    windows = np.lib.stride_tricks.sliding_window_view(np.array(image), (size, size))
    return windows[::stride, ::stride].max(axis=(2, 3)).tolist()
