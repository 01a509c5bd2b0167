from itertools import pairwise
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

ALPHABETS = [
    "a",
    "ab",
    "abc",
    "ab ",
    "a  ",
    "aAb ",
    "aé ",
    "éè",
    "日本 ",
    "a🙂",
    "a \n\t",
    "e\u0301\xa0\0",
]


def adjust(sampler: "Sampler", text: None, merges: list[Any]) -> list[Any]:
    """Merges come from a shuffle of the text, so that most apply, and they compete."""
    letters = sampler.choice(ALPHABETS)
    characters = [sampler.choice(letters) for _ in range(sampler.sizes["characters"])]
    sample = "".join([*sampler.shuffled(characters), *characters, letters * 2])
    ids, learnt = list(sample.encode()), []
    for token in range(256, 256 + len(merges)):
        unused = [list(pair) for pair in pairwise(ids) if list(pair) not in learnt]
        learnt.append(sampler.choice(unused or [[token - 1, 97]]))
        for at in range(len(ids)):
            if ids[at : at + 2] == learnt[-1] and sampler.chance(0.8):
                ids[at : at + 2] = [token]
    return ["".join(characters), learnt]


def objection(text: Any, merges: list[list[Any]]) -> str | None:
    if not isinstance(text, str) or any("\ud800" <= character <= "\udfff" for character in text):
        return "text must be a string that UTF-8 can encode."
    for token, pair in enumerate(merges, 256):
        if not all(type(part) is int and 0 <= part < token for part in pair):
            return "A merge can only join bytes, and tokens that earlier merges have made."
    return None if len(set(map(tuple, merges))) == len(merges) else "No pair may occur twice."


def sizes(text: Any, merges: list[Any]) -> dict[str, int]:
    return {"characters": len(text) if isinstance(text, str) else 0}
