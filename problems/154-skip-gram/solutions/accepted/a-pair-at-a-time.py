import numpy as np


def skip_gram(V, U, centres, contexts, negatives):
    loss, dV, dU = 0, np.zeros_like(V), np.zeros_like(U)
    for centre, context, others in zip(centres, contexts, negatives):
        for word, sign in [(context, 1)] + [(other, -1) for other in others]:
            probability = 1 / (1 + np.exp(-sign * (U[word] @ V[centre])))
            loss -= np.log(probability) / len(centres)
            error = sign * (probability - 1) / len(centres)
            dV[centre] += error * U[word]
            dU[word] += error * V[centre]
    return loss, dV, dU
