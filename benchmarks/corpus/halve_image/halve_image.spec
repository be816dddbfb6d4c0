m in 2:9
n in 2:9
img (m,n) uint8
