import torch


def cost_shares(amounts: torch.Tensor, prices: torch.Tensor):
    costs = amounts * prices
    return costs, costs / costs.sum(dim=1, keepdim=True)
