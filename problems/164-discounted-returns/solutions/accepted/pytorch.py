import torch


def discounted_returns(rewards, dones, last_values, gamma):
    returns = torch.zeros_like(rewards)
    future = last_values
    for t in reversed(range(rewards.shape[1])):
        future = rewards[:, t] + gamma * future.masked_fill(dones[:, t], 0)
        returns[:, t] = future
    return returns
