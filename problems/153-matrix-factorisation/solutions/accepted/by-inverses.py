# An inverse in float32 rounds worse than a solve does.
import torch


def fit(row, fixed, reg):
    seen = fixed[row > 0]
    return torch.linalg.inv(seen.T @ seen + reg * torch.eye(fixed.shape[1])) @ seen.T @ row[row > 0]


def als_sweep(ratings, V, reg):
    U = torch.stack([fit(row, V, reg) for row in ratings])
    return U, torch.stack([fit(column, U, reg) for column in ratings.T])
