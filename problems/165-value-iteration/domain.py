from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", P: Any, R: Any, terminal: list[bool], *others: Any) -> list[Any]:
    """Probabilities in whole shares, and no more than a few terminal states."""
    shares = sampler.choice([1, 2, 4, 8, 10])

    def distribution() -> list[float]:
        drawn = [sampler.integer(0, len(P) - 1) for _ in range(shares)]
        return [drawn.count(state) / shares for state in range(len(P))]

    terminal = [is_over and sampler.chance(0.6) for is_over in terminal]
    return [[[distribution() for _ in rows] for rows in P], R, terminal, *others]


def objection(P: Any, *others: Any) -> str | None:
    adds_up = all(abs(sum(row) - 1) < 1e-6 for rows in P for row in rows)
    return None if adds_up else "Each P[s, a] must add up to 1."
