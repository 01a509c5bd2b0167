import numpy as np


def pad_and_mask(tokens, lengths, width, pad_id):
    ends = np.cumsum(lengths)[:, None]
    places = ends - lengths[:, None] + np.arange(width)
    mask = places < ends
    return np.append(tokens, pad_id)[np.where(mask, places, -1)], mask.astype(int)
