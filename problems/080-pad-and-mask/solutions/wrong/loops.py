# The answers are right, but it loops over the sentences.
import numpy as np


def pad_and_mask(tokens, lengths, width, pad_id):
    padded, start = np.full((len(lengths), width), pad_id), 0
    for row, length in zip(padded, lengths):
        row[:length] = tokens[start : start + length]
        start += length
    return padded, np.arange(width) < lengths[:, None]
