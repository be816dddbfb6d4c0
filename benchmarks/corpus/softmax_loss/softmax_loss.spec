n in 2:5
scores (m,n) double in -8:8
truth (m,1) index in 1:n
