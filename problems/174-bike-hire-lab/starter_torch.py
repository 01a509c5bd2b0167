import torch


class HireRegressor:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        """Learn from the hours X, and the number of bikes hired in each."""
        self.average = y.mean()

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        """Return a number for each row."""
        return self.average.repeat(len(X))
