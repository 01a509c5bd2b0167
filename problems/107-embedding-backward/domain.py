from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", ids: Any, dy: Any, vocab: int, padding_id: int | None) -> list[Any]:
    if padding_id is None:
        padding_id = sampler.choice([None, None, 0, vocab - 1, sampler.integer(0, vocab - 1)])
    return [ids, dy, vocab, padding_id]


def objection(ids: Any, dy: Any, vocab: int, padding_id: Any) -> str | None:
    fits = padding_id is None or (isinstance(padding_id, int) and 0 <= padding_id < vocab)
    return None if fits else "padding_id must be a row of the table, or None."
