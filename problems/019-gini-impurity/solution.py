from collections import Counter

Label = float | str


def gini(labels: list[Label]) -> float:
    """Return the Gini impurity of the labels."""
    if not labels:
        return 0.0
    shares = [count / len(labels) for count in Counter(labels).values()]
    return 1 - sum(p**2 for p in shares)
