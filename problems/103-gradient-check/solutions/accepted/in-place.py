import numpy as np


def gradient_check(f, x, grad, h):
    slopes, worst = [], 0
    for i, claimed in enumerate(grad.flat):
        saved = x.flat[i]
        x.flat[i] = saved + h
        slope = 0.5 * f(x) / h
        x.flat[i] = saved - h
        slope -= 0.5 * f(x) / h
        x.flat[i] = saved
        slopes.append(slope)
        worst = max(worst, abs(slope - claimed) / max(1, abs(slope), abs(claimed)))
    return np.reshape(slopes, x.shape), worst
