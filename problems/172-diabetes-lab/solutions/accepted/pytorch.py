import torch


class DiabetesRegressor:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        self.mean, self.spread, self.average = X.mean(0), X.std(0), y.mean()
        Z = (X - self.mean) / self.spread
        penalty = 20 * torch.eye(Z.shape[1])
        self.w = torch.linalg.solve(Z.T @ Z + penalty, Z.T @ (y - self.average))

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return (X - self.mean) / self.spread @ self.w + self.average
