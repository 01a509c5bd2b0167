# Wrong: uses the cancelling one-pass variance formula
import math


def standardize(train, test):
    stats = []
    for column in zip(*train):
        mean = sum(column) / len(column)
        variance = max(0, sum(v * v for v in column) / len(column) - mean**2)
        stats.append((mean, math.sqrt(variance) or 1))

    def scale(table):
        return [[(v - m) / s for v, (m, s) in zip(row, stats)] for row in table]

    return scale(train), scale(test)
