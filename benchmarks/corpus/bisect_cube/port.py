def bisect_cube(c, tol):
    lo = 0
    hi = 4
    steps = 0
    while hi - lo > tol:
        mid = (lo + hi) / 2
        excess = mid * mid * mid - c
        if excess > 0:
            hi = mid
        else:
            lo = mid
        steps = steps + 1
    root = (lo + hi) / 2
    return root, steps
