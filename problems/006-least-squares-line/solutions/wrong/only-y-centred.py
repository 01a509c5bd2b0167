# Wrong: centres only y in the numerator, which loses digits when both means are large
import math


def fit_line(xs, ys):
    mx = math.fsum(xs) / len(xs)
    my = math.fsum(ys) / len(ys)
    if min(xs) == max(xs):
        return 0.0, my
    top = bottom = 0.0
    for x, y in zip(xs, ys):
        top += x * (y - my)
        bottom += (x - mx) ** 2
    slope = top / bottom
    return slope, my - slope * mx
