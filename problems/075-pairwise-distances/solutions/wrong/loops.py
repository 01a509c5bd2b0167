# The answers are right, but it loops over the points of a.
def squared_distances(a, b):
    return [((b - point) ** 2).sum(axis=1) for point in a]
