from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer

from judge.verify.draw import Draw

WORDS = ["a", "at", "cat", "Cat", "dog", "the", "10", "9"]

SMALL_INPUTS = [
    [[["a"], []]],
    [[["a", "b"], ["a"], []]],
    [[["a", "b"], ["a"], ["a"]]],
    [[["at", "dog"], ["cat"]]],
    [[["a", "B"]]],
]


def generate(draw: Draw) -> list[Any]:
    words = draw.sample(WORDS, draw.count(2, 6))
    documents = [draw.choices(words, k=draw.count(2, 7)) for _ in range(draw.count(1, 4))]
    documents.append(draw.choice([[], documents[0], words[:1], words[1:], words[1:]]))
    draw.shuffle(documents)
    return [documents]


def oracle(documents: list[list[str]]) -> list[Any]:
    vectorizer = TfidfVectorizer(analyzer=list)
    rows = vectorizer.fit_transform(documents)
    return [vectorizer.get_feature_names_out().tolist(), rows.toarray().tolist()]
