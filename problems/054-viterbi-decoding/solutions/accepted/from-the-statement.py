import numpy as np


def viterbi(start, transitions, emissions):
    A, E = np.array(transitions, dtype=float), np.array(emissions, dtype=float)
    best = np.array(start) + E[0]
    pointers = []
    for row in E[1:]:
        totals = best[:, None] + A
        pointers.append(totals.argmax(axis=0))
        best = totals.max(axis=0) + row
    path = [int(best.argmax())]
    for back in reversed(pointers):
        path.append(int(back[path[-1]]))
    return path[::-1], float(best.max())
