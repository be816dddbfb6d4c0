n in 2:8
prices (1,n) double in -2:20
