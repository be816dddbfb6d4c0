import numpy as np


def majority_vote(votes):
    tally = np.zeros(5)
    for i in range(votes.size):
        tally[votes[i] - 1] = tally[votes[i] - 1] + 1
    most, winner = np.max(tally), np.argmax(tally) + 1
    rest = tally.copy()
    rest[winner - 1] = 0
    margin = most - np.max(rest)
    return winner, margin
