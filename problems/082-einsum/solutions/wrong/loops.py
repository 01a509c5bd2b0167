# The answers are right, but it loops over the sentences.
def three_products(x, y, w):
    outer = sum(a.T @ b for a, b in zip(x, y))
    return (x * y).sum(axis=2), outer, [a @ w @ b.T for a, b in zip(x, y)]
