readings (1,n) double nan
least double in -5:5
