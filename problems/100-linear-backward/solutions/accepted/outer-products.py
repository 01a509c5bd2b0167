import numpy as np


def linear_backward(x, weight, dy):
    dx, dweight, dbias = np.zeros_like(x), np.zeros_like(weight), 0
    for place in np.ndindex(x.shape[:2]):
        dx[place] = weight.T.dot(dy[place])
        dweight += np.outer(dy[place], x[place])
        dbias = dbias + dy[place]
    return dx, dweight, dbias
