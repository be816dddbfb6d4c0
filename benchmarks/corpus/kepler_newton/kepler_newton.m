function E = kepler_newton(M, ecc)
E = M;
for sweep = 1:8
    residual = E - ecc * sin(E) - M;
    gradient = 1 - ecc * cos(E);
    E = E - residual ./ gradient;
end
end
