n in 2:5
k (n,1) double in 1:4
-> V sign
