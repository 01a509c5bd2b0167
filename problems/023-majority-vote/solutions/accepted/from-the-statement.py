import numpy as np


def majority_vote(predictions):
    winners = []
    for votes in np.array(predictions).T:
        labels, counts = np.unique(votes, return_counts=True)
        winners.append(labels[counts.argmax()].item())
    return winners
