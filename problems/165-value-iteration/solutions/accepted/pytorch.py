import torch


def value_iteration(P, R, terminal, gamma, sweeps):
    def action_values(values):
        return (P * (R + gamma * values)).sum(2).masked_fill(terminal[:, None], 0)

    values = torch.zeros(len(P))
    for _ in range(sweeps):
        values = action_values(values).amax(1)
    return values, action_values(values).argmax(1)
