import torch


def ridge(X, y, alpha):
    means = X.mean(0)
    centred = X - means
    w = torch.linalg.solve(centred.T @ centred + alpha * torch.eye(X.shape[1]), centred.T @ y)
    return w, y.mean() - means @ w
