m in 4:20
n in 2:4
scores (m,n) double in 0:10
cutoff double in 0:10
