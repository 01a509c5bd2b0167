import torch


def stratified_splits(y, test_size, repeats):
    counts = y.bincount()
    places, lost = test_size * counts // len(y), test_size * counts % len(y)
    places[lost.topk(test_size - int(places.sum())).indices] += 1
    # Shuffle all the rows, and count each one's classmates up to and including it.
    turns = torch.rand(repeats, len(y)).argsort(1)
    ahead = (turns[:, None, :] <= turns[:, :, None]) & (y[:, None] == y)
    return ahead.sum(2) <= places[y]
