import torch


class DiabetesRegressor:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        """Learn from the patients X, and how far the disease went in each."""
        self.average = y.mean()

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        """Return a number for each row."""
        return self.average.repeat(len(X))
