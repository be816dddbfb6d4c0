votes (1,n) integer in 1:5
