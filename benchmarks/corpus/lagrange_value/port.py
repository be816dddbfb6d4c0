def lagrange_value(y, t):
    n = y.size
    p = 0
    for i in range(1, n + 1):
        basis = 1
        for j in range(1, n + 1):
            if j != i:
                basis = basis * (t - j) / (i - j)
        p = p + basis * y[i - 1]
    return p
