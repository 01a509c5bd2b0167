import torch


def q_learning(q, moves, rewards, ends, explore, alpha, gamma):
    q = q.clone()
    state, actions = 0, []
    for forced in explore.tolist():
        action = torch.argmax(q[state]).item() if forced == -1 else forced
        next_state, done = moves[state, action].item(), ends[state, action].item()
        future = 0 if done else q[next_state].max()
        target = rewards[state, action] + gamma * future
        q[state, action] += alpha * (target - q[state, action])
        actions.append(action)
        state = 0 if done else next_state
    return q, actions
