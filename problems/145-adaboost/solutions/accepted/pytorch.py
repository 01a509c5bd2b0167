import torch


def adaboost(X, y, rounds):
    cuts = X.T.sort().values
    above = torch.where(X.T[:, None, :] > cuts[:, :, None], 1, -1)
    is_wrong = torch.stack([above, -above], dim=2) != y  # Feature, threshold, sign and row.
    weights = torch.full((len(y),), 1 / len(y))
    stumps = []
    for _ in range(rounds):
        errors = (is_wrong * weights).sum(-1)
        feature, cut, side = (errors - errors.min() <= 1e-9).nonzero()[0]
        alpha = -torch.logit(errors[feature, cut, side], eps=1e-6) / 2
        weights = weights * torch.where(is_wrong[feature, cut, side], alpha, -alpha).exp()
        weights /= weights.sum()
        stumps.append((feature, cuts[feature, cut], 1 - 2 * side, alpha))
    return tuple(map(torch.stack, zip(*stumps)))
