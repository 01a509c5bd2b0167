from typing import Any

import numpy as np


class BernoulliNaiveBayes:
    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = alpha
        self.classes: Any = None
        self.class_prior: Any = None
        self.feature_prob: Any = None

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Set self.classes, self.class_prior and self.feature_prob from rows X and labels y."""
        self.classes = np.unique(y)
        groups = [X[y == label] for label in self.classes]
        self.class_prior = np.array([len(rows) / len(X) for rows in groups])
        self.feature_prob = np.array(
            [(rows.sum(axis=0) + self.alpha) / (len(rows) + 2 * self.alpha) for rows in groups]
        )

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return the most likely label for each row of X."""
        present = X @ np.log(self.feature_prob).T
        absent = (1 - X) @ np.log(1 - self.feature_prob).T
        scores = np.log(self.class_prior) + present + absent
        labels: np.ndarray = self.classes[np.argmax(scores, axis=1)]
        return labels
