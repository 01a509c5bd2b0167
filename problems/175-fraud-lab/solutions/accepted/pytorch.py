import torch


def features(X: torch.Tensor) -> torch.Tensor:
    return torch.column_stack([X[:, :3].log() - 3, X[:, 4]])


class FraudClassifier:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        self.net = torch.nn.Sequential(
            torch.nn.Linear(4, 16), torch.nn.ReLU(), torch.nn.Linear(16, 1), torch.nn.Flatten(0)
        )
        optimiser = torch.optim.Adam(self.net.parameters(), lr=0.05)
        inputs, loss_of = features(X), torch.nn.BCEWithLogitsLoss()
        for _ in range(150):
            optimiser.zero_grad()
            loss_of(self.net(inputs), y.float()).backward()
            optimiser.step()
        scores, order = self.net(inputs).detach().sort(descending=True)
        f1 = 2 * y[order].cumsum(0) / (torch.arange(1, len(y) + 1) + y.sum())
        self.threshold = scores[f1.argmax()]

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return (self.net(features(X)) >= self.threshold).long()
