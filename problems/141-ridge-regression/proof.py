from typing import Any

from sklearn.linear_model import Ridge


def oracle(X: Any, y: Any, alpha: float) -> tuple[Any, float]:
    model = Ridge(alpha=alpha, solver="svd").fit(X, y)
    return model.coef_, model.intercept_
