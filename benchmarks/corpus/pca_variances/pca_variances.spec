m in 2:20
n in 1:5
X (m,n) double
