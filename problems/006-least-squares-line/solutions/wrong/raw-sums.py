# Wrong: uses the cancelling raw-sums formula in floats
def fit_line(xs, ys):
    points = [(float(x), float(y)) for x, y in zip(xs, ys)]
    n = len(points)
    sum_x = sum(x for x, _ in points)
    sum_y = sum(y for _, y in points)
    top = n * sum(x * y for x, y in points) - sum_x * sum_y
    bottom = n * sum(x * x for x, _ in points) - sum_x**2
    slope = top / bottom if bottom else 0
    return float(slope), float((sum_y - slope * sum_x) / n)
