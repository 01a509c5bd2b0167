from typing import Any

from scipy.stats.contingency import crosstab

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[0], [0]],
    [[1, 1], [1, 1]],
    [[0], [1]],
    [[0, 2], [2, 2]],
    [[9, 10], [9, 9]],
    [[-1, 1], [1, 1]],
    [["Z", "a"], ["a", "a"]],
    [["9", "10"], ["9", "9"]],
]


def generate(draw: Draw) -> list[Any]:
    n, k = draw.count(2, 14), draw.count(2, 5)
    classes = list(range(k)) if draw.chance(0.3) else draw.classes(k)
    return [draw.choices(classes, k=n), draw.choices(classes, k=n)]


def oracle(y_true: list[Any], y_pred: list[Any]) -> Any:
    (classes,) = crosstab(y_true + y_pred).elements
    return crosstab(y_true, y_pred, levels=(classes, classes)).count.tolist()
