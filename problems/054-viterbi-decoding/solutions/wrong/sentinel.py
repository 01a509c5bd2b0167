def viterbi(start, transitions, emissions):
    n = len(start)
    scores = [start[j] + emissions[0][j] for j in range(n)]
    paths = [[j] for j in range(n)]
    for row in emissions[1:]:
        new_scores, new_paths = [], []
        for j in range(n):
            best, source = -9999, 0
            for i in range(n):
                if scores[i] + transitions[i][j] > best:
                    best, source = scores[i] + transitions[i][j], i
            new_scores.append(best + row[j])
            new_paths.append(paths[source] + [j])
        scores, paths = new_scores, new_paths
    last = scores.index(max(scores))
    return paths[last], scores[last]
