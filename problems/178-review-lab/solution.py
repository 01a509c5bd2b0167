import math
import re
from collections import Counter
from collections.abc import Iterator

import numpy as np


def tokens(review: str) -> Iterator[str]:
    """The words after any "but". Those that a negation reaches are marked."""
    mark = ""
    for word in re.findall(r"[\w']+|[.,!]", review.lower().split(" but ")[-1]):
        if word in ("not", "wasn't", "never"):
            mark = "not "
        elif word in ("and", ".", ",", "!"):
            mark = ""
        else:
            yield mark + word


class ReviewClassifier:
    """Naive Bayes: each token votes with the log of how much likelier it is in a liked review."""

    def fit(self, reviews: list[str], y: np.ndarray) -> None:
        counts: list[Counter[str]] = [Counter(), Counter()]
        for review, label in zip(reviews, y):
            counts[label].update(tokens(review))
        vocabulary = counts[0] | counts[1]
        disliked, liked = (
            {token: (count[token] + 1) / (count.total() + len(vocabulary)) for token in vocabulary}
            for count in counts
        )
        self.votes = {token: math.log(liked[token] / disliked[token]) for token in vocabulary}

    def predict(self, reviews: list[str]) -> np.ndarray:
        totals = [sum(self.votes.get(token, 0) for token in tokens(each)) for each in reviews]
        return (np.array(totals) > 0).astype(int)
