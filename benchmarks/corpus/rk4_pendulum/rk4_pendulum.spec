theta0 double in -1.5:1.5
h double in 0.01:0.1
steps integer in 1:20
