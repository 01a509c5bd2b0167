import torch


def dqn_loss(q, actions, rewards, terminated, truncated, next_online, next_target, gamma, double):
    with torch.no_grad():
        best = (next_online if double else next_target).argmax(1, keepdim=True)
        future = next_target.gather(1, best).squeeze(1).masked_fill(terminated, 0)
        targets = rewards + gamma * future
    errors = (q.gather(1, actions[:, None]).squeeze(1) - targets).abs()
    return targets, torch.where(errors <= 1, errors**2 / 2, errors - 0.5).mean()
