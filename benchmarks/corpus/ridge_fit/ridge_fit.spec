m in 1:20
n in 1:4
X (m,n) double in -5:5
y (m,1) double in -5:5
penalty double in 0.5:5
