from typing import Any

from sklearn.linear_model import SGDClassifier

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[2]], [1], 0.5, 0],
    [[[100]], [0], 1, 2],
    [[[100]], [1], 1, 2],
    [[[100], [50]], [1, 0], 1, 1],
    [[[0, 0], [0, 1]], [1, 1], 0.5, 2],
    [[[1], [1]], [1, 1], 0.5, 1],
    [[[5]], [1], 1, 40],
    [[[1000, 0], [1000, 1000]], [0, 0], 5, 20],
    [[[100, 0], [100, 1000]], [1, 1], 4, 20],
]


def generate(draw: Draw) -> list[Any]:
    rows = draw.count(1, 6)
    X = draw.matrix(rows, draw.count(1, 4), limit=3)
    y = [draw.randint(0, 1) for _ in range(rows)]
    lr = draw.choice([0.1, 0.2, 0.25, 0.5])
    epochs = 0 if draw.chance(0.04) else draw.count(1, 6)
    if draw.chance(0.12):
        # Scores in the thousands. Longer runs on such features are chaotic.
        return [[[round(50 * x) for x in row] for row in X], y, lr, 2]
    if draw.chance(0.25):
        X = [[round(x) for x in row] for row in X]
    return [X, y, lr, epochs]


def oracle(X: list[list[float]], y: list[int], lr: float, epochs: int) -> list[Any]:
    if epochs == 0:
        return [[0] * len(X[0]), 0]
    model = SGDClassifier(
        loss="log_loss", penalty=None, learning_rate="constant", eta0=lr, shuffle=False
    )
    # Unlike fit, partial_fit accepts a single class. It makes one pass, so repeat the rows.
    model.partial_fit(X * epochs, y * epochs, classes=[0, 1])
    return [model.coef_[0].tolist(), float(model.intercept_[0])]
