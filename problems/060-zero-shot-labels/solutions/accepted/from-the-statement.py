import numpy as np


def unit_rows(rows):
    rows = np.array(rows, dtype=float)
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths == 0, 1, lengths)


def zero_shot_labels(embeddings, label_vectors):
    names = sorted(label_vectors)
    S = unit_rows(embeddings) @ unit_rows([label_vectors[name] for name in names]).T
    return [names[j] for j in S.argmax(axis=1)], S.max(axis=1).tolist()
