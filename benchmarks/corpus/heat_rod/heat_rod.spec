n in 3:12
u0 (1,n) double in 0:100
r double in 0.05:0.5
steps integer in 1:6
