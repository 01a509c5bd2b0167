def argmax(values: list[float]) -> int:
    return values.index(max(values))  # index finds the first of equals: the lowest state.


def viterbi(
    start: list[float], transitions: list[list[float]], emissions: list[list[float]]
) -> tuple[list[int], float]:
    """Return the best path of states, and its total score."""
    states = range(len(start))
    best = [start[j] + emissions[0][j] for j in states]
    pointers = []
    for emission in emissions[1:]:
        arrivals = [[best[i] + transitions[i][j] for i in states] for j in states]
        pointers.append([argmax(arrivals[j]) for j in states])
        best = [max(arrivals[j]) + emission[j] for j in states]

    path = [argmax(best)]
    for came_from in reversed(pointers):
        path.append(came_from[path[-1]])
    return path[::-1], max(best)
