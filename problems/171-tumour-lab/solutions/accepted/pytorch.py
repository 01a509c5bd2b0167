import torch


class TumourClassifier:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        self.mean, self.spread = X.mean(0), X.std(0)
        self.layer = torch.nn.Linear(X.shape[1], 2)
        loss_of = torch.nn.CrossEntropyLoss(weight=1 / y.bincount())
        optimiser = torch.optim.SGD(self.layer.parameters(), lr=0.2, weight_decay=0.02)
        self.losses = []
        for _ in range(200):
            loss = loss_of(self.layer((X - self.mean) / self.spread), y)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            self.losses.append(loss.item())

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return self.layer((X - self.mean) / self.spread).argmax(1)
