import numpy as np


def gaussian_nb_predict(X, y, x):
    X = np.array(X, dtype=float)
    classes = sorted(set(y))
    scores = []
    for label in classes:
        rows = X[np.array(y) == label]
        mean = rows.mean(axis=0)
        var = rows.var(axis=0) + 1e-9
        terms = -0.5 * np.log(2 * np.pi * var) - (np.array(x) - mean) ** 2 / (2 * var)
        scores.append(np.log(len(rows) / len(X)) + terms.sum())
    return classes[int(np.argmax(scores))]
