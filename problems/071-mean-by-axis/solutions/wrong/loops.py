# The answers are right, but it loops over rows and columns.
def mean_by_axis(x):
    return [row.mean() for row in x], [column.mean() for column in x.T], x.mean()
