M (1,n) double in 0:6
ecc double in 0:0.6
