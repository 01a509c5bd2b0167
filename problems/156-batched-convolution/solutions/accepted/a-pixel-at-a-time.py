import numpy as np


def conv_layer(x, weight, bias, stride, padding, dilation):
    batch, channels, height, width = x.shape
    padded = np.zeros((batch, channels, height + 2 * padding, width + 2 * padding), x.dtype)
    padded[:, :, padding : padding + height, padding : padding + width] = x
    tall, wide = (np.array(weight.shape[2:]) - 1) * dilation + 1
    rows, columns = (np.array(padded.shape[2:]) - [tall, wide]) // stride + 1
    y = np.zeros((batch, len(weight), rows, columns), x.dtype)
    for i, j in np.ndindex(rows, columns):
        top, left = i * stride, j * stride
        window = padded[:, None, :, top : top + tall : dilation, left : left + wide : dilation]
        y[:, :, i, j] = (window * weight).sum((2, 3, 4)) + bias
    return y
