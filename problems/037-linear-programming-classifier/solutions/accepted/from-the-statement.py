import numpy as np
from scipy.optimize import linprog


def linear_programming_classifier(X_train, y_train):
    n, d = X_train.shape
    A = -y_train[:, None] * np.column_stack([X_train, np.ones(n)])
    result = linprog(np.zeros(d + 1), A_ub=A, b_ub=-np.ones(n), bounds=(None, None))
    if not result.success:
        return None
    return result.x[:-1], float(result.x[-1])
