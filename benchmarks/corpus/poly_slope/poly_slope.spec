p in 1:6
c (1,p) double in -5:5
x (1,n) double in -2:2
