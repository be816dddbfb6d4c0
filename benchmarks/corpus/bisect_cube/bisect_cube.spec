c double in 0:30
tol one of 0.5 0.125 0.01 0.001
