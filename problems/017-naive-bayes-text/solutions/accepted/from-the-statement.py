import numpy as np


def naive_bayes_predict(docs, labels, doc, alpha):
    classes = sorted(set(labels))
    vocabulary = sorted({word for words in docs for word in words})
    index = {word: j for j, word in enumerate(vocabulary)}
    counts = np.zeros((len(classes), len(index)))
    for words, label in zip(docs, labels):
        for word in words:
            counts[classes.index(label), index[word]] += 1
    totals = counts.sum(axis=1, keepdims=True)
    log_probs = np.log(counts + alpha) - np.log(totals + alpha * len(index))
    priors = np.array([labels.count(c) for c in classes]) / len(labels)
    known = [index[word] for word in doc if word in index]
    scores = np.log(priors) + log_probs[:, known].sum(axis=1)
    return classes[int(scores.argmax())]
