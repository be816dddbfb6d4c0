n in 2:6
marks (m,n) double in 0:100
