import torch


class BeanClusterer:
    def fit(self, X: torch.Tensor) -> None:
        """Find four groups among the beans X."""

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        """Return the number of each row's group."""
        return torch.zeros(len(X), dtype=torch.long)
