limit integer in 3:200
