function yes = eq(a, b)
yes = eq(double(a), double(b));
end
