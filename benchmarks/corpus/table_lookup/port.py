import numpy as np


def table_lookup(y, q):
    n = y.size
    v = np.zeros(q.shape)
    for j in range(q.size):
        if q[j] <= 1:
            v[j] = y[0]
        elif q[j] >= n:
            v[j] = y[n - 1]
        else:
            left = int(np.floor(q[j]))
            share = q[j] - left
            v[j] = (1 - share) * y[left - 1] + share * y[left]
    return v
