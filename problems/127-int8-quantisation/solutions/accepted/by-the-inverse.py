import numpy as np


def quantise(w, symmetric):
    q, scales, zeros = [], [], []
    for row in w:
        low, high = row.min(initial=0), row.max(initial=0)
        span, steps = (max(-low, high), 127) if symmetric else (high - low, 255)
        inverse = steps / span if span else 1
        zero = 0 if symmetric else int(np.rint(-128 - low * inverse))
        q.append(np.floor(row * inverse + zero + 0.5).clip(-128, 127))
        scales.append(1 / inverse)
        zeros.append(zero)
    return np.array(q, dtype=int), np.array(scales, dtype=np.float32), np.array(zeros)


def dequantise(q, scale, zero):
    return (q.T * scale - zero * scale).T
