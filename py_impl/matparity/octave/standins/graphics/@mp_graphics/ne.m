function yes = ne(a, b)
yes = ne(double(a), double(b));
end
