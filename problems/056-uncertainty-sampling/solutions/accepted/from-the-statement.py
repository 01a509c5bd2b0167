import numpy as np


def select_uncertain(probabilities, labelled, k, strategy):
    P = np.array(probabilities, dtype=float)
    ranked = np.sort(P, axis=1)
    if strategy == "least_confidence":
        values = 1 - ranked[:, -1]
    elif strategy == "margin":
        values = 1 - (ranked[:, -1] - ranked[:, -2])
    else:
        values = -np.sum(P * np.log(np.where(P > 0, P, 1)), axis=1)
    order = np.argsort(-values, kind="stable")
    return values.tolist(), order[~np.isin(order, labelled)][:k].tolist()
