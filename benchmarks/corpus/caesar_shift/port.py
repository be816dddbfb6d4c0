import numpy as np


def caesar_shift(message, shift):
    coded = message
    for i in range(len(message)):
        if "a" <= message[i] <= "z":
            offset = np.mod(ord(message[i]) - ord("a") + shift, 26)
            coded = coded[:i] + chr(ord("a") + offset) + coded[i + 1 :]
    return coded
