n in 2:10
y (1,n) double
q (1,p) double in 0:12
