# Mistake: uses float32. Fails on: X=[[999.00001],[999.00002]], y=[0,1], x=[999.00002].
import numpy as np


def gaussian_nb_predict(X, y, x):
    X, x = np.array(X, dtype=np.float32), np.array(x, dtype=np.float32)
    classes = sorted(set(y))
    scores = []
    for c in classes:
        R = X[np.array([label == c for label in y])]
        mu, v = R.mean(axis=0), R.var(axis=0) + 1e-9
        ll = -0.5 * np.log(2 * np.pi * v) - (x - mu) ** 2 / (2 * v)
        scores.append(np.log(len(R) / len(X)) + ll.sum())
    return classes[int(np.argmax(scores))]
