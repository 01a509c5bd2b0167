import torch


class FaultDetector:
    def fit(self, X: torch.Tensor) -> None:
        """Learn what is usual from the readings X, a few of which are faulty."""

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        """Return a score for each row: the higher, the stranger."""
        return torch.zeros(len(X))
