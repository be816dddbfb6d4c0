n in 1:20
codes (1,n) integer in 0:2
