from typing import Any


def adjust(sampler: Any, samples: list[int], correct: list[int], k: int) -> list[Any]:
    """Few right answers, mostly, or nearly every estimate would be 1."""
    spare = sampler.choice([3, 10, 200, 200])
    samples = [200 if n > 180 and spare == 200 else min(k + n % spare, 200) for n in samples]
    most = [sampler.choice([n, 2 * n // k, 2 * n // k]) for n in samples]
    correct = [n if c > 185 else min(c % (top + 1), n) for n, c, top in zip(samples, correct, most)]
    return [samples, correct, k]


def objection(samples: list[int], correct: list[int], k: int) -> str | None:
    if min(samples) < k:
        return "Every task must have at least k samples."
    if any(c > n for n, c in zip(samples, correct)):
        return "A task can't have more correct answers than samples."
    return None
