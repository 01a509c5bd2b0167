Cut = tuple[int, float]


def c(m: int) -> float:
    return 2 * sum(1 / i for i in range(1, m)) - 2 * (m - 1) / m


def path_length(
    query: list[float], rows: list[list[float]], cuts: list[Cut], max_depth: int
) -> float:
    """Grow only the branch that the query follows."""
    node = depth = 0
    while depth < max_depth:
        feature, u = cuts[node]
        values = [row[feature] for row in rows]
        low, high = min(values), max(values)
        if low == high:
            break
        threshold = low + u * (high - low)
        goes_left = query[feature] <= threshold
        rows = [row for row in rows if (row[feature] <= threshold) == goes_left]
        node = 2 * node + (1 if goes_left else 2)
        depth += 1
    return depth + c(len(rows))


def isolation_scores(
    X: list[list[float]],
    samples: list[list[int]],
    cuts: list[list[Cut]],
    max_depth: int,
    X_new: list[list[float]],
) -> list[float]:
    """Return the anomaly score of each row of X_new."""
    trees = [([X[i] for i in sample], tree_cuts) for sample, tree_cuts in zip(samples, cuts)]
    typical = c(len(samples[0]))
    scores = []
    for query in X_new:
        lengths = [path_length(query, rows, tree_cuts, max_depth) for rows, tree_cuts in trees]
        scores.append(2 ** (-sum(lengths) / len(lengths) / typical))
    return scores
