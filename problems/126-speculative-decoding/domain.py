from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Tables = list[list[list[float]]]


def in_eighths(sampler: "Sampler", vocab: int, favoured: list[int]) -> list[float]:
    options = [sampler.integer(0, vocab - 1) for _ in range(sampler.choice([1, 3, 8, 8]))]
    eighths = favoured + [sampler.choice(options) for _ in range(8 - len(favoured))]
    return [eighths.count(token) / 8 for token in range(vocab)]


def adjust(sampler: "Sampler", draft: list[list[int]], q: Tables, p: Tables) -> list[Any]:
    """Both models lean to the draft's tokens, so that later positions are reached."""
    vocab = len(q[0][0])
    q = [[in_eighths(sampler, vocab, [x] * sampler.integer(1, 5)) for x in row] for row in draft]
    p = [[in_eighths(sampler, vocab, [x] * sampler.integer(0, 2)) for x in row] for row in draft]
    return [draft, q, [[*table, in_eighths(sampler, vocab, [])] for table in p]]


def objection(draft: list[list[int]], q: Tables, p: Tables) -> str | None:
    if any(sum(row) != 1 or any(v % 0.125 for v in row) for table in q + p for row in table):
        return "Each distribution must be made of multiples of 1/8 that add up to 1."
    if any(row[x] == 0 for pair in zip(draft, q) for x, row in zip(*pair)):
        return "The small model can't have drawn a token to which it gives no probability."
    return None
