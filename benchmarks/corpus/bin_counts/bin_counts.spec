x (1,n) double in 0:8
bins integer in 1:8
