import torch


def td_zero(values, states, rewards, next_states, dones, alpha, gamma):
    values, errors = values.clone(), torch.zeros_like(rewards)
    for i, (state, next_state) in enumerate(zip(states.tolist(), next_states.tolist())):
        future = 0 if dones[i] else values[next_state]
        errors[i] = rewards[i] + gamma * future - values[state]
        values[state] += alpha * errors[i]
    return values, errors
