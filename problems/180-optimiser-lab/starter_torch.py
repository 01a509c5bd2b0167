import torch


class OwnOptimiser:
    def __init__(self, steps: int) -> None:
        """`step` will be called this many times."""
        self.steps = steps

    def step(self, weights: torch.Tensor, gradient: torch.Tensor) -> torch.Tensor:
        """Return the new weights."""
        return weights - 0.0001 * gradient
