z double in 5:12
