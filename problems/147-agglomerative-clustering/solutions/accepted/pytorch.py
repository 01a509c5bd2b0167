import torch


def agglomerate(X, linkage):
    n = len(X)
    distances = (X[:, None] - X).norm(dim=-1).fill_diagonal_(torch.inf)
    numbers, sizes = list(range(n)), [1] * n
    merges, heights = [], []
    for number in range(n, 2 * n - 1):
        a, b = divmod(distances.argmin().item(), n)
        merges.append(sorted([numbers[a], numbers[b]]))
        heights.append(distances[a, b].item())
        if linkage == "single":
            joined = distances[a].minimum(distances[b])
        elif linkage == "complete":
            joined = distances[a].maximum(distances[b])
        else:
            joined = (sizes[a] * distances[a] + sizes[b] * distances[b]) / (sizes[a] + sizes[b])
        distances[a] = distances[:, a] = joined
        distances[b] = distances[:, b] = distances[a, a] = torch.inf
        numbers[a] = number
        sizes[a] += sizes[b]
    return torch.tensor(merges), torch.tensor(heights)
