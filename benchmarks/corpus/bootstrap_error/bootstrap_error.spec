n in 2:15
x (1,n) double
rounds integer in 2:10
