import torch


class OwnOptimiser:
    def __init__(self, steps: int) -> None:
        self.steps, self.done = steps, 0
        self.mean = self.square = torch.zeros(1)

    def step(self, weights: torch.Tensor, gradient: torch.Tensor) -> torch.Tensor:
        self.done += 1
        self.mean = self.mean.lerp(gradient, 0.1)
        self.square = self.square.lerp(gradient.square(), 0.01)
        mean, square = self.mean / (1 - 0.9**self.done), self.square / (1 - 0.99**self.done)
        rate = 0.06 * min(self.done / 20, 1) * (1 - self.done / self.steps)
        return weights - rate * mean / (square.sqrt() + 1e-8)
