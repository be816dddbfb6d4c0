n in 1:12
keys (1,n) double
-> order index
