import torch


def update(state, x):
    count, mean, m2 = state
    new_mean = torch.lerp(mean, x, 1 / (count + 1))
    return count + 1, new_mean, m2 + (x - mean) * (x - new_mean)


def merge(a, b):
    (count_a, mean_a, m2_a), (count_b, mean_b, m2_b) = a, b
    share = count_b / (count_a + count_b)
    between = (mean_b - mean_a).square() * count_a * share
    return count_a + count_b, torch.lerp(mean_a, mean_b, share), m2_a + m2_b + between


def variance(state):
    count, _, m2 = state
    return m2 / max(count - 1, 1)
