from collections import Counter

import torch


def ngrams(words, n):
    return Counter(zip(*(words[start:] for start in range(n))))


def bleu(candidates, references, max_n):
    matches, totals = torch.zeros(max_n), torch.zeros(max_n)
    c = r = 0
    for candidate, options in zip(candidates, references):
        c += len(candidate)
        r += min((abs(len(option) - len(candidate)), len(option)) for option in options)[1]
        for n in range(1, max_n + 1):
            counts, limits = ngrams(candidate, n), Counter()
            for option in options:
                limits |= ngrams(option, n)
            matches[n - 1] += (counts & limits).total()
            totals[n - 1] += counts.total()
    precisions = matches / totals.clamp(min=1)
    brevity = torch.exp(1 - r / torch.tensor(c)).clamp(max=1)
    return precisions, brevity, brevity * precisions.log().mean().exp()
