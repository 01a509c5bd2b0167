import numpy as np


def ious(box, boxes):
    low = np.maximum(box[:2], boxes[:, :2])
    high = np.minimum(box[:2] + box[2:], boxes[:, :2] + boxes[:, 2:])
    inter = np.clip(high - low, 0, None).prod(1)
    return inter / (box[2:].prod() + boxes[:, 2:].prod(1) - inter)


def mean_average_precision(detections, objects):
    aps = []
    for c in sorted({o[1] for o in objects}):
        truth = np.array([[o[0], *o[2]] for o in objects if o[1] == c])
        dets = sorted((d for d in detections if d[1] == c), key=lambda d: d[2], reverse=True)
        dets = np.array([[d[0], *d[3]] for d in dets]).reshape(-1, 5)
        alive, free, tp = np.ones(len(dets), bool), np.ones(len(truth), bool), []
        for i, d in enumerate(dets):
            if alive[i]:
                alive &= (dets[:, 0] != d[0]) | (ious(d[1:], dets[:, 1:]) <= 0.5)
                scores = ious(d[1:], truth[:, 1:]) * free * (truth[:, 0] == d[0])
                tp.append(scores.max() >= 0.5)
                if tp[-1]:
                    free[scores.argmax()] = False
        precision = np.cumsum(tp) / np.arange(1, len(tp) + 1)
        aps.append(np.maximum.accumulate(precision[::-1])[::-1] @ np.array(tp) / len(truth))
    return aps, np.mean(aps)
