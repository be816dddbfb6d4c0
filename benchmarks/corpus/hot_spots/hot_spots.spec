m in 2:6
n in 2:6
field (m,n) double
-> where index
