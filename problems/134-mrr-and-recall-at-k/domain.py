from typing import Any


def adjust(sampler: Any, retrieved: list[list[int]], relevant: Any, k: int) -> list[Any]:
    documents = range(len(relevant[0]))
    retrieved = [sampler.shuffled(documents)[: len(row)] for row in retrieved]
    share = sampler.choice([0.3, 0.6, 1])
    relevant = [[each and sampler.chance(share) for each in row] for row in relevant]
    if not any(map(any, relevant)):
        sampler.choice(relevant)[-1] = True
    return [retrieved, relevant, min(k, len(documents))]


def objection(retrieved: list[list[int]], relevant: Any, k: int) -> str | None:
    if any(len(set(row)) < len(row) for row in retrieved):
        return "No document may come twice in one query's list."
    return None if any(map(any, relevant)) else "At least one entry of relevant must be true."
