def k_fold_splits(indices: list[int], k: int) -> list[tuple[list[int], list[int]]]:
    """Return a (train, test) pair of lists for each of the k folds."""
    size, extra = divmod(len(indices), k)
    splits = []
    start = 0
    for fold in range(k):
        stop = start + size + (fold < extra)
        train, test = indices[:start] + indices[stop:], indices[start:stop]
        splits.append((train, test))
        start = stop
    return splits
