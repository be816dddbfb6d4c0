x (1,n) double
alpha double in 0.05:0.95
