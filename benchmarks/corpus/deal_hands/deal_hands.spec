table (4,n) double
