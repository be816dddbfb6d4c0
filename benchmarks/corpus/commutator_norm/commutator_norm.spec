n in 1:5
A (n,n) double
B (n,n) double
