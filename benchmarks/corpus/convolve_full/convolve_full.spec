n in 1:12
p in 1:5
x (1,n) double
h (1,p) double in -1:1
