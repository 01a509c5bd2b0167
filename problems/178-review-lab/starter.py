import numpy as np


class ReviewClassifier:
    def fit(self, reviews: list[str], y: np.ndarray) -> None:
        """Learn from the reviews. In y, 1 marks a writer who liked the café."""
        self.commonest = np.bincount(y).argmax()

    def predict(self, reviews: list[str]) -> np.ndarray:
        """Return 0 (disliked) or 1 (liked) for each review."""
        return np.full(len(reviews), self.commonest)
