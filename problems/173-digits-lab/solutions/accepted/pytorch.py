import torch


def similarities(A: torch.Tensor, B: torch.Tensor) -> torch.Tensor:
    return torch.exp(-torch.cdist(A, B).square() / 1500)


class DigitClassifier:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        self.images = X
        kernel = similarities(X, X) + 0.01 * torch.eye(len(X))
        self.votes = torch.linalg.solve(kernel, torch.eye(10)[y])

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return (similarities(X, self.images) @ self.votes).argmax(1)
