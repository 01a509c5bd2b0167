import torch


def lasso(X, y, alpha, sweeps):
    means = X.mean(0)
    centred = X - means
    variances = centred.square().mean(0)
    residual = y - y.mean()
    w = torch.zeros_like(means)
    for _ in range(sweeps):
        for j in variances.nonzero().flatten().tolist():
            column = centred[:, j]
            without = residual + w[j] * column
            w[j] = torch.nn.functional.softshrink(column @ without / len(X), alpha) / variances[j]
            residual = without - w[j] * column
    return w, y.mean() - means @ w
