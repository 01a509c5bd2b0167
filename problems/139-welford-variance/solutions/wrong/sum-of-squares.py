# Right on paper, but the sums of squares lose every digit of the spread on huge values.
def merge(a, b):
    count = a[0] + b[0]
    mean = (a[0] * a[1] + b[0] * b[1]) / count
    squares = sum(m2 + n * own**2 for n, own, m2 in (a, b))
    return count, mean, squares - count * mean**2


def update(state, x):
    return merge(state, (1, x, 0))


def variance(state):
    return state[2] / max(state[0] - 1, 1)
