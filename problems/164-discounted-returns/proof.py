from typing import Any


def oracle(rewards: Any, dones: Any, last_values: Any, gamma: float) -> list[list[float]]:
    """Each return by itself, as the sum that defines it."""

    def summed(row: list[float], ends: list[bool]) -> float:
        return sum(
            gamma**delay * reward for delay, reward in enumerate(row[: ends.index(True) + 1])
        )

    return [
        [summed([*row[t:], last], [*ends[t:], True]) for t in range(len(row))]
        for row, ends, last in zip(rewards, dones, last_values)
    ]
