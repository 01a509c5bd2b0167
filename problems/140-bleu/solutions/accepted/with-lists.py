import numpy as np


def runs(words, n):
    return [" ".join(words[i : i + n]) for i in range(len(words) - n + 1)]


def bleu(candidates, references, max_n):
    precisions = []
    for n in range(1, max_n + 1):
        hits = total = 0
        for words, options in zip(candidates, references):
            own = runs(words, n)
            total += len(own)
            for run in set(own):
                hits += min(own.count(run), max(runs(o, n).count(run) for o in options))
        precisions.append(hits / total if total else 0)
    c = sum(len(words) for words in candidates)
    r = sum(
        min((abs(len(o) - len(words)), len(o)) for o in options)[1]
        for words, options in zip(candidates, references)
    )
    brevity = 0 if c == 0 else 1 if c > r else np.exp(1 - r / c)
    if min(precisions) == 0:
        return precisions, brevity, 0
    return precisions, brevity, brevity * np.exp(np.mean(np.log(precisions)))
