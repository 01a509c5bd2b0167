from typing import Any

from sklearn.preprocessing import StandardScaler

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[999000.01], [999000.04]], [[999000.1]]],
    [[[3]], [[5]]],
    [[[2], [2]], [[5]]],
    [[[0], [4]], [[1]]],
    [[[0], [1]], [[50], [-50]]],
    [[[0], [0.001]], [[0.002]]],
    [[[0], [0], [3]], [[2], [6]]],
    [[[1, 2], [1, 6]], [[4, 3]]],
    [[[1000], [1000.01]], [[1000.02]]],
]


def generate(draw: Draw) -> list[Any]:
    width = draw.count(1, 5)
    train = draw.matrix(draw.count(2, 10), width)
    test = draw.matrix(draw.count(1, 6), width, limit=6)
    if draw.chance(0.3):
        column, constant = draw.randrange(width), draw.randint(-4, 4)
        for row in train:
            row[column] = constant
    if draw.chance(0.3):
        return [[[round(x) for x in row] for row in rows] for rows in (train, test)]
    return [train, test]


def oracle(train: list[list[float]], test: list[list[float]]) -> list[Any]:
    scaler = StandardScaler().fit(train)
    return [scaler.transform(rows).tolist() for rows in (train, test)]
