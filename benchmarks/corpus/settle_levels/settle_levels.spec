n in 1:5
level (1,n) integer in 0:20
target (1,n) integer in 0:20
