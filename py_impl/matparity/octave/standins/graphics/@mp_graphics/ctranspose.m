function h = ctranspose(h)
h = mp_graphics(double(h)');
end
