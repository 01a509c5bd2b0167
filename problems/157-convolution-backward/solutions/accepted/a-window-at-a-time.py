import numpy as np


def conv_backward(x, weight, dy, stride, padding):
    padded = np.pad(x, [(0,), (0,), (padding,), (padding,)])
    dx, dweight = np.zeros_like(padded), np.zeros_like(weight)
    tall, wide = weight.shape[2:]
    for n, i, j in np.ndindex(len(x), *dy.shape[2:]):
        top, left = i * stride, j * stride
        gradient = dy[n, :, i, j].reshape(-1, 1, 1, 1)
        dweight += gradient * padded[n, :, top : top + tall, left : left + wide]
        dx[n, :, top : top + tall, left : left + wide] += (gradient * weight).sum(0)
    if padding:
        dx = dx[:, :, padding:-padding, padding:-padding]
    return dx, dweight, np.einsum("nfij->f", dy)
