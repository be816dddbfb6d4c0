import numpy as np


def pca_variances(X):
    m = X.shape[0]
    centred = X - np.mean(X, axis=0)
    C = centred.T @ centred / (m - 1)
    latent = np.linalg.eigvalsh((C + C.T) / 2)
    variances = np.sort(latent)[::-1]
    total = np.trace(C)
    return variances, total
