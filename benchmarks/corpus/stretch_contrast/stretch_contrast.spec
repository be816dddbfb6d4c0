img (m,n) uint8
gain one of 0.5 1.25 1.5 2 3
