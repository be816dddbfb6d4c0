n in 1:6
R (n,n) double in -1:1
b (n,1) double in -10:10
