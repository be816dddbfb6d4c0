n in 2:40
y (1,n) double
h double in 0.1:2
