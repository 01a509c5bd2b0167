import re
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [{"aaa": 1}, 1],
    [{"aaaa": 1}, 1],
    [{"bbb": 2, "ab": 3}, 1],
    [{"abab": 1}, 1],
    [{"ab": 5, "abc": 1, "az": 1}, 2],
    [{"ab": 5, "abc": 1, "ad": 1}, 3],
    [{"ab": 5, "bc": 3, "abc": 1}, 2],
    [{"bc": 5, "ab": 3, "abc": 1}, 2],
    [{"ab": 1, "Ba": 1}, 1],
    [{"a": 2}, 1],
]


def generate(draw: Draw) -> list[Any]:
    letters = draw.choice(["ab", "abc", "abc", "anB", "lowe"])
    words = ["".join(draw.choices(letters, k=draw.count(2, 7))) for _ in range(draw.count(1, 5))]
    if draw.chance(0.1):
        words.append(letters[0])
    n_merges = 0 if draw.chance(0.03) else draw.count(1, 8)
    return [{word: draw.choice([1, 1, 2, 3, 5]) for word in words}, n_merges]


def oracle(word_counts: dict[str, int], n_merges: int) -> list[Any]:
    """Search and replace in one text, with a line for each word and brackets round each token."""
    text = "\n".join(re.sub("(.)", r"<\1>", word) for word in word_counts)
    merges: list[tuple[str, str]] = []
    while len(merges) < n_merges and "><" in text:
        found = [re.findall(r"<(\w+)>(?=<(\w+)>)", line) for line in text.split("\n")]
        _, (left, right) = min(
            (-sum(n * pairs.count(pair) for pairs, n in zip(found, word_counts.values())), pair)
            for pair in set().union(*found)
        )
        text = text.replace(f"<{left}><{right}>", f"<{left}{right}>")
        merges.append((left, right))
    lines_of_tokens = (re.findall(r"\w+", line) for line in text.split("\n"))
    return [merges, dict(zip(word_counts, lines_of_tokens))]
