from fractions import Fraction
from typing import Any


def played(
    q: Any, moves: Any, rewards: Any, ends: Any, explore: Any, alpha: float, gamma: float
) -> tuple[list[list[Fraction]], list[int], bool]:
    """In exact fractions, as a weighted mean. Also says whether rounding could sway a choice."""
    table = [[Fraction(value) for value in row] for row in q]
    rate, discount = Fraction(alpha), Fraction(gamma)
    margin = 1e-4 * max(abs(q).max(), abs(rewards).max())
    is_exact = not any((each * 4 % 1).any() for each in (q, rewards))
    is_exact &= (4 * rate).denominator == (4 * discount).denominator == 1
    updated: set[tuple[int, int]] = set()
    s, actions, is_fragile = 0, [], False
    for a in explore.tolist():
        if a < 0:
            a = table[s].index(max(table[s]))
            close = {(s, b) for b, value in enumerate(table[s]) if table[s][a] - value < margin}
            is_fragile |= len(close) > 1 and bool(close & updated) and not is_exact
        target = Fraction(rewards[s, a]) + (not ends[s, a]) * discount * max(table[moves[s, a]])
        table[s][a] = (1 - rate) * table[s][a] + rate * target
        is_exact &= table[s][a].denominator <= 2**10
        updated.add((s, a))
        actions.append(a)
        s = int(moves[s, a]) * (not ends[s, a])
    return table, actions, is_fragile


def oracle(*args: Any) -> tuple[list[list[float]], list[int]]:
    table, actions, _ = played(*args)
    return [[float(value) for value in row] for row in table], actions


def has_fragile_tie(*args: Any) -> bool:
    return played(*args)[2]
