import torch


class ReviewClassifier:
    def fit(self, reviews: list[str], y: torch.Tensor) -> None:
        """Learn from the reviews. In y, 1 marks a writer who liked the café."""
        self.commonest = y.bincount().argmax()

    def predict(self, reviews: list[str]) -> torch.Tensor:
        """Return 0 (disliked) or 1 (liked) for each review."""
        return self.commonest.repeat(len(reviews))
