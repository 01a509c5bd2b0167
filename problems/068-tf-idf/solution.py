import math


def idf(word: str, documents: list[list[str]]) -> float:
    n = len(documents)
    df = sum(word in document for document in documents)
    return math.log((1 + n) / (1 + df)) + 1


def to_unit_length(row: list[float]) -> list[float]:
    length = math.sqrt(sum(weight**2 for weight in row))
    return [weight / length for weight in row] if length else row


def tf_idf(documents: list[list[str]]) -> tuple[list[str], list[list[float]]]:
    """Return the sorted vocabulary, and a row of weights for each document."""
    vocabulary = sorted({word for document in documents for word in document})
    rarity = {word: idf(word, documents) for word in vocabulary}
    rows = [[document.count(word) * rarity[word] for word in vocabulary] for document in documents]
    return vocabulary, [to_unit_length(row) for row in rows]
