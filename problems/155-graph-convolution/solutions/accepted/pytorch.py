import torch


def graph_convolution(x, pairs, weight, bias):
    first, second = pairs.T
    adjacency = torch.eye(len(x))
    adjacency[first, second] = 1
    adjacency[second, first] = 1
    scale = adjacency.sum(dim=1).rsqrt()
    mixing = scale[:, None] * adjacency * scale
    return torch.relu(mixing @ x @ weight + bias)
