steps integer in 1:20
chance double in 0:0.5
