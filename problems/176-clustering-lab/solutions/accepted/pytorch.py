import torch


def shapes(X: torch.Tensor) -> torch.Tensor:
    """Proportions, with the bean's size taken out."""
    return X.log() - X.log().mean(1, keepdim=True)


def k_means(points: torch.Tensor) -> torch.Tensor:
    centres = points[torch.randperm(len(points))[:4]]
    for _ in range(15):
        members = torch.eye(4)[torch.cdist(points, centres).argmin(1)]
        centres = members.T @ points / members.sum(0).clamp(min=1)[:, None]
    return centres


class BeanClusterer:
    def fit(self, X: torch.Tensor) -> None:
        points = shapes(X)
        tries = [k_means(points) for _ in range(10)]
        self.centres = min(tries, key=lambda each: torch.cdist(points, each).amin(1).square().sum())

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return torch.cdist(shapes(X), self.centres).argmin(1)
