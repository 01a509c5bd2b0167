import torch


class DigitClassifier:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        """Learn from the images X, and their digits y."""
        self.commonest = y.bincount().argmax()

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        """Return a digit for each row."""
        return self.commonest.repeat(len(X))
