import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

START, END = "<s>", "</s>"
WORDS = ["a", "an", "ant", "b", "be", "cat", "s", "zoo"]


def adjust(sampler: "Sampler", log_probs: None, beam_width: int, max_length: int) -> list[Any]:
    words = sampler.shuffled(WORDS)[: sampler.sizes["words"]]
    number, density = sampler.numbers(-500, 0), sampler.choice([0.3, 0.6, 1])
    model = {}
    for last in sampler.shuffled([START, *words]):
        first, *others = sampler.shuffled([*words, END])
        tokens = [first, *(token for token in others if sampler.chance(density))]
        model[last] = {token: number() for token in tokens}
    return [model, beam_width, max_length]


def objection(log_probs: Any, *_: Any) -> str | None:
    if not isinstance(log_probs, dict) or START not in log_probs:
        return 'log_probs should be a dict with an entry for "<s>".'
    words = log_probs.keys() - {START}
    if not 1 <= len(words) <= 6 or not all(re.fullmatch("[a-z]+", word) for word in words):
        return 'Besides "<s>", log_probs must have entries for 1 to 6 words of small letters.'
    for entry in log_probs.values():
        if not isinstance(entry, dict) or not entry:
            return "Each entry of log_probs should be a dict of at least one token."
        if not entry.keys() <= words | {END}:
            return 'Only "</s>", or a word with an entry of its own, can follow a token.'
        if not all(isinstance(value, (int, float)) for value in entry.values()):
            return "Each log-probability should be a number."
    return None


def sizes(log_probs: dict[str, dict[str, float]], *_: Any) -> dict[str, int]:
    return {"words": len(log_probs) - 1}
