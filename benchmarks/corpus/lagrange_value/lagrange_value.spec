n in 1:6
y (1,n) double in -10:10
t double in 1:6
