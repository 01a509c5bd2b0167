def mean_by_axis(x):
    rows, columns = x.shape
    return x.sum(axis=1) / columns, x.sum(axis=0) / rows, x.sum() / (rows * columns)
