import torch


def features(X: torch.Tensor) -> torch.Tensor:
    hour, weekday, temperature, rain, wind = X.T
    slot, warmth = (hour + 24 * (weekday >= 5)).long(), temperature / 10
    return torch.column_stack([torch.eye(48)[slot], warmth, warmth**2, rain, wind / 10])


class HireRegressor:
    def fit(self, X: torch.Tensor, y: torch.Tensor) -> None:
        self.w = torch.linalg.lstsq(features(X), y.log1p()[:, None]).solution[:, 0]

    def predict(self, X: torch.Tensor) -> torch.Tensor:
        return (features(X) @ self.w).expm1()
