import math


def dcg(grades):
    return sum((2**grade - 1) / math.log2(i + 2) for i, grade in enumerate(grades))


def ndcg(relevance, scores, k):
    out = []
    for grades, row in zip(relevance.tolist(), scores.tolist()):
        shown = [grade for _, grade in sorted(zip(row, grades), reverse=True)]
        ideal = dcg(sorted(grades, reverse=True)[:k])
        out.append(dcg(shown[:k]) / ideal if ideal else 0)
    return out
