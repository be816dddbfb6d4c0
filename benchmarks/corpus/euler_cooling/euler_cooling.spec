T0 double in 0:100
rate double in 0.1:2
duration integer in 1:6
