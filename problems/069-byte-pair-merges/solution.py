from collections import Counter
from itertools import pairwise


def merge(pieces: list[str], pair: tuple[str, str]) -> list[str]:
    merged: list[str] = []
    for piece in pieces:
        if merged and (merged[-1], piece) == pair:
            merged[-1] += piece
        else:
            merged.append(piece)
    return merged


def byte_pair_merges(
    word_counts: dict[str, int], n_merges: int
) -> tuple[list[tuple[str, str]], dict[str, list[str]]]:
    """Return the merged pairs in order, and each word's final tokens."""
    tokens = {word: list(word) for word in word_counts}
    merges = []
    for _ in range(n_merges):
        totals: Counter[tuple[str, str]] = Counter()
        for word, pieces in tokens.items():
            for pair in pairwise(pieces):
                totals[pair] += word_counts[word]
        if not totals:
            break
        best = max(sorted(totals), key=lambda pair: totals[pair])  # max takes the first of equals.
        merges.append(best)
        tokens = {word: merge(pieces, best) for word, pieces in tokens.items()}
    return merges, tokens
