n in 2:32
x (1,n) double
fs double in 1:1000
