Label = int | str


def winner(votes: list[Label]) -> Label:
    return max(sorted(votes), key=votes.count)  # max keeps the first of equals: the smallest.


def majority_vote(predictions: list[list[Label]]) -> list[Label]:
    """Return the winning label for each example."""
    return [winner(list(votes)) for votes in zip(*predictions)]
