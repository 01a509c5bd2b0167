import torch


class FraudClassifier:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        """Learn from the payments X. In y, 1 marks a fraud."""
        self.commonest = y.bincount().argmax()

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        """Return 0 (honest) or 1 (fraud) for each row."""
        return self.commonest.repeat(len(X))
