import numpy as np


def deal_hands(table):
    deck = table.ravel(order="F")
    hands = deck.reshape((2, -1), order="F")
    strongest = np.max(hands, axis=1)
    return hands, strongest
