base integer in -50:50
exponent integer in 0:40
modulus integer in 1:1000
