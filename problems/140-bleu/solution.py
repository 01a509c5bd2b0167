import math
from collections import Counter


def ngrams(words: list[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[i : i + n]) for i in range(len(words) - n + 1))


def precision(candidates: list[list[str]], references: list[list[list[str]]], n: int) -> float:
    matches = total = 0
    for candidate, options in zip(candidates, references):
        counts = ngrams(candidate, n)
        limits: Counter[tuple[str, ...]] = Counter()
        for option in options:
            limits |= ngrams(option, n)
        matches += (counts & limits).total()
        total += counts.total()
    return matches / total if total else 0.0


def nearest_length(candidate: list[str], options: list[list[str]]) -> int:
    return min(sorted(map(len, options)), key=lambda length: abs(length - len(candidate)))


def bleu(
    candidates: list[list[str]], references: list[list[list[str]]], max_n: int
) -> tuple[list[float], float, float]:
    """Return the precisions for n from 1 to max_n, the brevity factor and the score."""
    precisions = [precision(candidates, references, n) for n in range(1, max_n + 1)]
    c = sum(map(len, candidates))
    r = sum(map(nearest_length, candidates, references))
    brevity = min(1.0, math.exp(1 - r / c)) if c else 0.0
    return precisions, brevity, brevity * math.prod(precisions) ** (1 / max_n)
