"""Finds problems by words, however they are spelt, and puts the best matches first."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from judge.models.problem import Summary

# Each gives a word's British and American spellings one form.
_SPELLINGS = [
    (r"(?<=[iy])z", "s"),  # normalize, analyze
    (r"(?<=\w{3})ou(?=r|\b)", "o"),  # neighbour, also while it is being typed
    (r"(?<=\w{3})tre(?=[sd]?\b)", "ter"),  # centre
    (r"(?<=\w{2}e)ll", "l"),  # labelled
]
# What is left must be long enough to mean something.
_ENDING = re.compile(r"(?<=\w{4})(ations?|ings?|i?ers?|i?e[sd]|ces|(?<!s)s|[exy])$|(?<=\wx)es$")


def search(problems: Sequence[Summary], query: str) -> list[Summary]:
    """Those that match every word. `#20` is a problem's number, and so may `20` be."""
    if number := re.fullmatch(r"\s*#\s*([0-9]+)\s*", query):
        return [problem for problem in problems if problem.number == int(number[1])]
    words = _words(query)
    scores = {problem.key: _score(problem, words) for problem in problems}
    return sorted((p for p in problems if scores[p.key]), key=lambda p: -scores[p.key])


def _score(problem: Summary, wanted: tuple[str, ...]) -> float:
    fields = [
        (4, problem.title),
        (3, problem.slug),
        (3, problem.function),
        (2, problem.category),
        *((2, tag) for tag in problem.tags),
        (1, problem.track),
    ]
    weighed = [(weight, _words(text)) for weight, text in fields]
    score = 0.0
    for word in set(wanted):
        stem = _ENDING.sub("", word)
        best = max(weight * _fit(word, stem, words) for weight, words in weighed)
        if word.lstrip("0") == str(problem.number):
            best = 10
        if not best:
            return 0
        score += best
    is_named = any("".join(words) == "".join(wanted) for _, words in weighed)
    return score + is_named


def _fit(word: str, stem: str, words: tuple[str, ...]) -> float:
    if stem not in "".join(words):
        return 0
    if word in words:
        return 1
    # Run together, so that "tfidf" finds "TF-IDF".
    if any("".join(words[start:]).startswith(stem) for start in range(len(words))):
        return 0.8
    return 0.1 if any(stem in each for each in words) else 0


@lru_cache(maxsize=16384)
def _words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text).casefold().replace("_", " ")
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for spelling, shared in _SPELLINGS:
        text = re.sub(spelling, shared, text)
    return tuple(re.findall(r"\w+", text))
