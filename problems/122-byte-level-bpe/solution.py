import re
from itertools import pairwise


def merge(ids: list[int], pair: tuple[int, int], token: int) -> list[int]:
    merged: list[int] = []
    for current in ids:
        if merged and (merged[-1], current) == pair:
            merged[-1] = token
        else:
            merged.append(current)
    return merged


def encode(text: str, merges: list[list[int]]) -> list[int]:
    """Return the ids of the text's tokens."""
    made_by = {(left, right): 256 + i for i, (left, right) in enumerate(merges)}
    tokens: list[int] = []
    for piece in re.split("(?= )", text):
        ids = list(piece.encode())
        while known := [pair for pair in pairwise(ids) if pair in made_by]:
            best = min(known, key=lambda pair: made_by[pair])
            ids = merge(ids, best, made_by[best])
        tokens += ids
    return tokens
