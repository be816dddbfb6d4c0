n integer in 2:100
