import torch
from torch import nn

STEPS = 600


class SpiralNetwork:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        self.net = nn.Sequential(nn.Linear(X.shape[1], 48), nn.ReLU(), nn.Linear(48, 3))
        optimiser = torch.optim.SGD(self.net.parameters(), 0.5, momentum=0.9, weight_decay=1e-3)
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, STEPS)
        self.losses = []
        for batch in torch.randint(len(X), (STEPS, 256)):
            loss = nn.functional.cross_entropy(self.net(X[batch]), y[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            self.losses.append(loss.item())

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return self.net(X).argmax(1)
