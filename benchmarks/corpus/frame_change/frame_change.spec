before (m,n) uint8
after (m,n) uint8
level integer in 0:255
