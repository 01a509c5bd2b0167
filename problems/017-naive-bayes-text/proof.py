from fractions import Fraction
from math import prod
from typing import Any

from judge.verify.draw import Draw

WORDS = ["a", "b", "c", "d", "e"]

SMALL_INPUTS = [
    [[["a"], ["a"]], [10, 9], ["a"], 1],
    [[["a"], ["A"]], [0, 1], ["A"], 1],
    [[["a"], ["b"], ["b"], ["b"], ["a", "a"]], [0, 0, 0, 0, 1], ["a", "a"], 1],
    [[["a", "a"], ["a"], ["b"]], [0, 0, 1], ["a", "b"], 1e-30],
    # Multiplied together, these probabilities underflow for both classes.
    [[["a"], ["b"]], [0, 1], ["a", "a", "b", "b", "b"], 1e-200],
    # Both scores are below -10,000.
    [[["a"], ["b"]], [0, 1], ["a"] * 15 + ["b"] * 16, 1e-300],
]


def generate(draw: Draw) -> list[Any]:
    classes = draw.classes(1 if draw.chance(0.03) else draw.count(2, 3))
    labels = classes + draw.choices(classes, k=draw.count(0, 5))
    draw.shuffle(labels)
    words = WORDS[: draw.count(2, 5)]
    docs = [draw.choices(words, k=draw.randint(0, 2 + draw.size)) for _ in labels]
    if not any(docs):
        docs[0] = words[:1]
    doc = draw.choices([*words, *words, "new"], k=draw.randint(0, 3 + draw.size))
    return [docs, labels, doc, draw.choice([0.1, 0.5, 1, 1, 2, 5])]


def leaders(
    docs: list[list[str]], labels: list[Any], doc: list[str], alpha: float
) -> dict[Any, list[tuple[Fraction, Fraction]]]:
    """The most probable classes, each with its factors as exact numerators and denominators."""
    smoothing = Fraction(str(alpha))
    vocabulary = set().union(*docs)
    factors = {}
    for c in set(labels):
        bag = [word for text, label in zip(docs, labels) if label == c for word in text]
        weights = {word: bag.count(word) + smoothing for word in vocabulary}
        whole = sum(weights.values(), Fraction(0))
        factors[c] = [(Fraction(labels.count(c)), Fraction(len(labels)))]
        factors[c] += [(weights[word], whole) for word in doc if word in weights]
    joint = {c: prod(top / bottom for top, bottom in pairs) for c, pairs in factors.items()}
    return {c: factors[c] for c in joint if joint[c] == max(joint.values())}


def oracle(docs: list[list[str]], labels: list[Any], doc: list[str], alpha: float) -> Any:
    """Bayes' rule as a product of exact fractions, with no logarithms."""
    return min(leaders(docs, labels, doc, alpha))


def has_fragile_tie(docs: list[list[str]], labels: list[Any], doc: list[str], alpha: float) -> bool:
    """A tie survives rounding only between classes with the same factors in the same order."""
    first, *others = leaders(docs, labels, doc, alpha).values()
    return any(factors != first for factors in others)
