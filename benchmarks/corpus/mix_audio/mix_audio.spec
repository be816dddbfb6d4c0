voice (n,1) int16
music (n,1) int16
