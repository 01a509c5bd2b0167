import numpy as np


def tf_idf(documents):
    vocabulary = sorted({word for document in documents for word in document})
    tf = np.array([[document.count(word) for word in vocabulary] for document in documents])
    df = (tf > 0).sum(axis=0)
    weights = tf * (np.log((1 + len(documents)) / (1 + df)) + 1)
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    return vocabulary, (weights / np.where(lengths == 0, 1, lengths)).tolist()
