x (n,1) double
half integer in 0:4
