a double in -3:0
b double in 0.5:3
panels integer in 1:20
