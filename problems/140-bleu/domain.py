from typing import Any


def adjust(sampler: Any, candidates: Any, references: Any, max_n: int) -> list[Any]:
    """Random words seldom share a long run, so some references copy most of their candidate."""
    for candidate, options in zip(candidates, references):
        for option in options:
            if sampler.chance(0.5):
                for place, word in enumerate(candidate[: len(option)]):
                    if sampler.chance(0.85):
                        option[place] = word
    return [candidates, references, max_n]
