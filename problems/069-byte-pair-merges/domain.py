import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

ALPHABETS = ["a", "ab", "ab", "abc", "abc", "aAb", "01a", "lowe", "etaoinsT9"]


def adjust(sampler: "Sampler", word_counts: dict[str, int], n_merges: int) -> list[Any]:
    """Few letters and like counts, so that pairs repeat and totals tie."""
    letters, longest = sampler.choice(ALPHABETS), sampler.sizes["longest_word"]
    counts = sampler.choice([[1], [1, 2], [1, 2, 3, 5], [1, 999, 1000], [*word_counts.values()]])
    lengths = [max(sampler.integer(1, longest) for _ in range(2)) for _ in word_counts]
    words = ["".join(sampler.choice(letters) for _ in range(length)) for length in lengths]
    return [{word: sampler.choice(counts) for word in words}, n_merges]


def objection(word_counts: dict[str, int], n_merges: int) -> str | None:
    if not all(re.fullmatch("[A-Za-z0-9]{1,15}", word) for word in word_counts):
        return "Each word must have 1 to 15 characters, all English letters or digits."
    return None


def sizes(word_counts: dict[str, int], n_merges: int) -> dict[str, int]:
    return {"longest_word": max(map(len, word_counts))}
