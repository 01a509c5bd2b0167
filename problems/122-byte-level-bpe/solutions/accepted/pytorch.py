import re

import torch


def encode(text, merges):
    """Merging is work for lists. Only the result becomes a tensor, for the model to read."""
    tokens = []
    for piece in re.findall(" [^ ]*|[^ ]+", text):
        ids = list(piece.encode())
        # A merge only makes pairs that come later, so one pass over the list is enough.
        for token, (left, right) in enumerate(merges, 256):
            at = 0
            while at < len(ids) - 1:
                if ids[at] == left and ids[at + 1] == right:
                    ids[at : at + 2] = [token]
                at += 1
        tokens += ids
    return torch.tensor(tokens, dtype=torch.int64)
