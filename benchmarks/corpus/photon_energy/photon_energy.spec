nanometres (1,n) double in 200:900
