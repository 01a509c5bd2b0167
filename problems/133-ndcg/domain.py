from typing import Any


def adjust(sampler: Any, relevance: Any, scores: list[list[float]], k: int) -> list[Any]:
    for row in scores:
        for item in range(len(row)):
            while row[item] in row[:item]:
                row[item] = sampler.integer(-10 * len(row), 10 * len(row)) / len(row)
                row[item] = round(row[item], 3)
    return [relevance, scores, k]


def objection(relevance: Any, scores: list[list[float]], k: int) -> str | None:
    has_tie = any(len(set(row)) < len(row) for row in scores)
    return "No query may have two equal scores." if has_tie else None
