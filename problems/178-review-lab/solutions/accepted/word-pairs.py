import re
from collections import defaultdict
from itertools import pairwise


def pairs(review):
    words = re.findall(r"[a-z']+", review.lower())
    return [*words, *pairwise(words), *zip(words, words[2:])]


class ReviewClassifier:
    def fit(self, reviews, y):
        self.weights = defaultdict(float)
        rows = [(pairs(review), 2 * int(label) - 1) for review, label in zip(reviews, y)]
        for epoch in range(8):
            for features, sign in rows:
                if sign * sum(self.weights[each] for each in features) < 1:
                    for each in features:
                        self.weights[each] += 0.1 * sign / (1 + epoch)

    def predict(self, reviews):
        return [sum(self.weights[each] for each in pairs(review)) > 0 for review in reviews]
