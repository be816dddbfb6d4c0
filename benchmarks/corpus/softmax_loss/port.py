import numpy as np


def softmax_loss(scores, truth):
    m = scores.shape[0]
    shifted = scores - np.max(scores, axis=1, keepdims=True)
    E = np.exp(shifted)
    P = E / np.sum(E, axis=1, keepdims=True)
    chosen = P[np.arange(m), truth]
    loss = -np.mean(np.log(chosen))
    return loss, P
