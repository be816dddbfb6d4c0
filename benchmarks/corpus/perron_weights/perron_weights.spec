n in 2:6
A (n,n) double in 1:9
