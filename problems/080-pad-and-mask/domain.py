from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", tokens: list[int], lengths: list[int], *others: int) -> list[Any]:
    return [[sampler.integer(0, 9) for _ in range(sum(lengths))], lengths, *others]


def objection(tokens: list[int], lengths: list[int], *others: int) -> str | None:
    return None if len(tokens) == sum(lengths) else "The lengths must add up to that of tokens."
