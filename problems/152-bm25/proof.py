import math
from fractions import Fraction
from statistics import mean
from typing import Any


def oracle(queries: Any, counts: Any, k1: float, b: float) -> Any:
    """Word by word on the texts themselves, with exact fractions inside the sum."""
    asked, texts = (
        [[word for word, count in enumerate(row) for _ in range(int(count))] for row in table]
        for table in (queries, counts)
    )
    usual, k, share = mean(Fraction(len(text)) for text in texts), Fraction(k1), Fraction(b)

    def weight(word: int, text: list[int]) -> float:
        idf = math.log(len(texts) + 1) - math.log(sum(word in each for each in texts) + 0.5)
        rate = text.count(word) / (1 + share * (len(text) / usual - 1))
        return idf * float((k + 1) * rate / (k + rate))

    return [[sum(weight(w, text) for w in query if w in text) for text in texts] for query in asked]
