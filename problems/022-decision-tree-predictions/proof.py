import math
from collections.abc import Iterator
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [{"label": 0}, [[1]]],
    [{"feature": 0, "threshold": 1, "left": {"label": 1}, "right": {"label": 2}}, [[1.0000000001]]],
    [
        {"feature": 0, "threshold": 2, "left": {"label": "a"}, "right": {"label": "b"}},
        [[2.0000000001]],
    ],
    [{"feature": 0, "threshold": 0, "left": {"label": 1}, "right": {"label": 2}}, [[1]]],
    [
        {"feature": 0, "threshold": 0, "left": {"label": "a"}, "right": {"label": "long"}},
        [[0], [1]],
    ],
    [{"feature": 0, "threshold": 0, "left": {"label": "1"}, "right": {"label": "2"}}, [[0]]],
    [
        {
            "feature": 0,
            "threshold": 0.5,
            "left": {"label": 0},
            "right": {
                "feature": 0,
                "threshold": 1.5,
                "left": {"label": 1},
                "right": {
                    "feature": 0,
                    "threshold": 2.5,
                    "left": {"label": 2},
                    "right": {
                        "feature": 0,
                        "threshold": 3.5,
                        "left": {"label": 3},
                        "right": {
                            "feature": 0,
                            "threshold": 4.5,
                            "left": {"label": 4},
                            "right": {
                                "feature": 0,
                                "threshold": 5.5,
                                "left": {"label": 5},
                                "right": {
                                    "feature": 0,
                                    "threshold": 6.5,
                                    "left": {"label": 6},
                                    "right": {
                                        "feature": 0,
                                        "threshold": 7.5,
                                        "left": {"label": 7},
                                        "right": {
                                            "feature": 0,
                                            "threshold": 8.5,
                                            "left": {"label": 8},
                                            "right": {
                                                "feature": 0,
                                                "threshold": 9.5,
                                                "left": {"label": 9},
                                                "right": {
                                                    "feature": 0,
                                                    "threshold": 10.5,
                                                    "left": {"label": 10},
                                                    "right": {
                                                        "feature": 0,
                                                        "threshold": 11.5,
                                                        "left": {"label": 11},
                                                        "right": {"label": 12},
                                                    },
                                                },
                                            },
                                        },
                                    },
                                },
                            },
                        },
                    },
                },
            },
        },
        [[12]],
    ],
]


def draw_tree(draw: Draw, X: list[list[float]], classes: list[Any], depth: int) -> dict[str, Any]:
    if depth == 0:
        return {"label": draw.choice(classes)}
    feature = draw.randrange(len(X[0]))
    threshold = draw.choice(X)[feature] if draw.chance(0.4) else draw.number()
    depths = draw.sample([depth - 1, draw.randrange(depth)], 2)
    left, right = (draw_tree(draw, X, classes, below) for below in depths)
    return {"feature": feature, "threshold": threshold, "left": left, "right": right}


def generate(draw: Draw) -> list[Any]:
    X = draw.matrix(draw.count(1, 8), draw.count(1, 4))
    depth = 0 if draw.chance(0.05) else draw.count(1, 4)
    return [draw_tree(draw, X, draw.classes(5), depth), X]


def boxes(
    node: dict[str, Any], low: list[float], high: list[float]
) -> Iterator[tuple[list[float], list[float], Any]]:
    """Each leaf as a box of feature space, open at its low end and closed at its high end."""
    if "label" in node:
        yield low, high, node["label"]
        return
    feature, left_high, right_low = node["feature"], list(high), list(low)
    left_high[feature] = min(high[feature], node["threshold"])
    right_low[feature] = max(low[feature], node["threshold"])
    yield from boxes(node["left"], low, left_high)
    yield from boxes(node["right"], right_low, high)


def oracle(tree: dict[str, Any], X: list[list[float]]) -> list[Any]:
    """The boxes tile the space, so each row lies in exactly one."""
    tiles = list(boxes(tree, [-math.inf] * len(X[0]), [math.inf] * len(X[0])))
    return [
        label
        for row in X
        for low, high, label in tiles
        if all(a < value <= b for a, value, b in zip(low, row, high))
    ]
