from typing import Any

import numpy as np
from sklearn.preprocessing import MultiLabelBinarizer

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[]], [[0]], [0]],
    [[[10, 9]], [[1]], [0]],
    [[["ant", "Yak"]], [[1]], ["ant"]],
    [[["a"], ["ab"]], [[1]], ["a"]],
]


def generate(draw: Draw) -> list[Any]:
    names = draw.classes(draw.count(2, 5))
    label_lists = [draw.choices(names, k=draw.randint(0, 3)) for _ in range(draw.count(1, 5))]
    predicted = [draw.choices([0, 1], k=len(names)) for _ in range(draw.count(1, 4))]
    return [label_lists, predicted, names]


def oracle(
    label_lists: list[list[Any]], predicted: list[list[int]], names: list[Any]
) -> dict[str, Any]:
    encoder = MultiLabelBinarizer()
    matrix = encoder.fit_transform(label_lists)
    decoded = MultiLabelBinarizer(classes=names).fit([]).inverse_transform(np.array(predicted))
    return {"classes": encoder.classes_.tolist(), "matrix": matrix.tolist(), "decoded": decoded}
