m in 1:7
n in 1:7
a (1,m) integer in 1:4
b (1,n) integer in 1:4
