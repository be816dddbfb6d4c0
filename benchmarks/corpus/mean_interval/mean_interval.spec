n in 2:50
x (n,1) double
