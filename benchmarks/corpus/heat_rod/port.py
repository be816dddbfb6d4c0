def heat_rod(u0, r, steps):
    u = u0.copy()
    n = u.size
    for step in range(1, steps + 1):
        old = u.copy()
        for i in range(1, n - 1):
            u[i] = old[i] + r * (old[i - 1] - 2 * old[i] + old[i + 1])
    return u
