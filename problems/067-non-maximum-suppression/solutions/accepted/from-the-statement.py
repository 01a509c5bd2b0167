import numpy as np


def non_max_suppression(boxes, scores, threshold):
    B = np.array(boxes, dtype=float).reshape(-1, 4)
    areas = (B[:, 2:] - B[:, :2]).prod(axis=1)
    order = np.argsort(-np.array(scores), kind="stable")
    kept = []
    while order.size:
        i, rest = order[0], order[1:]
        kept.append(int(i))
        sides = np.minimum(B[i, 2:], B[rest, 2:]) - np.maximum(B[i, :2], B[rest, :2])
        shared = np.maximum(sides, 0).prod(axis=1)
        order = rest[shared / (areas[i] + areas[rest] - shared) <= threshold]
    return kept
