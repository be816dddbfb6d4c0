n in 1:6
counts (n,n) integer in 1:20
steps integer in 1:8
