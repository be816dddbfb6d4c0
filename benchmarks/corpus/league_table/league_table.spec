points (1,n) double
-> order index
