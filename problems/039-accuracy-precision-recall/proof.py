from typing import Any

from scipy.spatial.distance import hamming
from sklearn.metrics import precision_recall_fscore_support

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[0], [0], "A"],
    [[0], [-1], "A"],
    [[-1], [0], "A"],
    [[1], [0], "A"],
    [[0], [1], "A"],
    [[1], [1], "A"],
]


def generate(draw: Draw) -> list[Any]:
    n = draw.count(2, 14)
    y_true, y_pred = (draw.choices([draw.choice([0, -1]), 1], k=n) for _ in range(2))
    return [y_true, y_pred, draw.choice(["Perceptron", "Logistic"])]


def oracle(y_true: list[int], y_pred: list[int], method_name: str) -> dict[str, Any]:
    truth, guess = ([max(0, int(label)) for label in y] for y in (y_true, y_pred))
    precision, recall, _, _ = precision_recall_fscore_support(
        truth, guess, average="binary", zero_division=0
    )
    accuracy = 1 - hamming(truth, guess)
    return {"method": method_name, "accuracy": accuracy, "precision": precision, "recall": recall}
