import numpy as np


def q_learning(q, moves, rewards, ends, explore, alpha, gamma):
    table, taken, s = np.array(q, dtype=float), explore.copy(), 0
    for t in range(len(taken)):
        if taken[t] < 0:
            taken[t] = np.flatnonzero(table[s] == max(table[s]))[0]
        at = s, taken[t]
        bootstrap = (1 - ends[at]) * gamma * np.max(table[moves[at]])
        table[at] = (1 - alpha) * table[at] + alpha * rewards[at] + alpha * bootstrap
        s = moves[at] * (1 - ends[at])
    return table, taken
