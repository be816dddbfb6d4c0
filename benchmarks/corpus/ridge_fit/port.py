import numpy as np


def ridge_fit(X, y, penalty):
    G = X.T @ X + penalty * np.eye(X.shape[1])
    w = np.linalg.inv(G) @ (X.T @ y)
    residual = y - X @ w
    rmse = np.sqrt(np.mean(residual**2))
    return w, rmse
