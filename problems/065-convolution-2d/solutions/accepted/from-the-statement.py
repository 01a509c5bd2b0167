import numpy as np


def conv2d(image, kernel, stride, padding):
    K = np.array(kernel)
    P = np.pad(np.array(image), padding)
    windows = np.lib.stride_tricks.sliding_window_view(P, K.shape)[::stride, ::stride]
    return (windows * K).sum(axis=(2, 3)).tolist()
