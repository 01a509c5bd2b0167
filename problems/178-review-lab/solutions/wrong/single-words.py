import math
import re
from collections import Counter


def words(review):
    return re.findall(r"[a-z']+", review.lower())


class ReviewClassifier:
    def fit(self, reviews, y):
        self.counts = [Counter(), Counter()]
        for review, label in zip(reviews, y):
            self.counts[label].update(words(review))

    def predict(self, reviews):
        disliked, liked = self.counts
        shift = math.log(disliked.total() / liked.total())
        return [
            sum(math.log((liked[w] + 1) / (disliked[w] + 1)) + shift for w in words(review)) > 0
            for review in reviews
        ]
