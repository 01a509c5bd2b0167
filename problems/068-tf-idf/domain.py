from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

ENDINGS = ["", "", "s", ".", "'s", "-like", "é"]


def adjust(sampler: "Sampler", documents: list[list[str]]) -> list[Any]:
    """Endings make a larger vocabulary, with words that a tokeniser would split or strip."""
    if not any(documents):
        sampler.choice(documents).append("cat")
    if sampler.chance(0.3):
        documents = [[word + sampler.choice(ENDINGS) for word in words] for words in documents]
    if sampler.chance(0.2):
        documents[-1] = max(documents, key=len).copy()
    return [documents]


def objection(documents: list[list[str]]) -> str | None:
    if not any(documents):
        return "At least one document must have a word."
    if any(word.split() != [word] for words in documents for word in words):
        return "A word must not be empty, or hold a space."
    return None
