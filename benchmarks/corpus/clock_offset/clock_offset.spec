offset (1,n) integer in -1000:1000
