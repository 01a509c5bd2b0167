import math
from collections import Counter

Category = int | str


def entropy(labels: list[Category]) -> float:
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p) for p in shares)


def information_gain(values: list[Category], labels: list[Category]) -> float:
    """Return how many bits the values tell you about the labels."""
    groups: dict[Category, list[Category]] = {}
    for value, label in zip(values, labels):
        groups.setdefault(value, []).append(label)
    remaining = sum(len(group) / len(labels) * entropy(group) for group in groups.values())
    return entropy(labels) - remaining
