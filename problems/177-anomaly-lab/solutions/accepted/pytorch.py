import torch


def mahalanobis(X: torch.Tensor, usual: torch.Tensor) -> torch.Tensor:
    gaps = X - usual.mean(0)
    return (gaps * torch.linalg.solve(usual.T.cov(), gaps.T).T).sum(1)


class FaultDetector:
    def fit(self, X: torch.Tensor) -> None:
        settings = torch.bucketize(X[:, 0].contiguous(), torch.tensor([1125.0, 1575.0]))
        self.usual = []
        for setting in range(3):
            rows = X[settings == setting]
            distances = mahalanobis(rows, rows)
            self.usual.append(rows[distances < distances.quantile(0.94)])

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return torch.stack([mahalanobis(X, rows) for rows in self.usual]).amin(0)
