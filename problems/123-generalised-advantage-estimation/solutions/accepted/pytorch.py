import torch


@torch.no_grad()
def gae(rewards, values, dones, last_values, gamma, lam):
    discounts = gamma * ~dones
    next_values = torch.cat([values[:, 1:], last_values.unsqueeze(1)], dim=1)
    advantages = rewards + discounts * next_values - values
    for t in reversed(range(rewards.shape[1] - 1)):
        advantages[:, t] += lam * discounts[:, t] * advantages[:, t + 1]
    return advantages, advantages + values
