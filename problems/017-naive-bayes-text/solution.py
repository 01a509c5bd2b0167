import math
from collections import Counter


def naive_bayes_predict(
    docs: list[list[str]], labels: list[int | str], doc: list[str], alpha: float
) -> int | str:
    """Return the most likely label for doc."""
    vocabulary = {word for text in docs for word in text}
    known = [word for word in doc if word in vocabulary]

    def score(c: int | str) -> float:
        texts = [text for text, label in zip(docs, labels) if label == c]
        prior = len(texts) / len(docs)
        counts = Counter(word for text in texts for word in text)
        total = counts.total() + alpha * len(vocabulary)
        return math.log(prior) + sum(math.log((counts[word] + alpha) / total) for word in known)

    # max keeps the first of equal scores, so sorting gives a tie to the smaller label.
    return max(sorted(set(labels)), key=score)
