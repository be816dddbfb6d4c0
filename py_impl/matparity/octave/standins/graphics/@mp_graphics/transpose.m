function h = transpose(h)
h = mp_graphics(double(h)');
end
