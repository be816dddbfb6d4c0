function result = power_mod(base, exponent, modulus)
result = mod(1, modulus);
square = mod(base, modulus);
while exponent > 0
    if mod(exponent, 2) == 1
        result = times_mod(result, square, modulus);
    end
    square = times_mod(square, square, modulus);
    exponent = floor(exponent / 2);
end
end

function reduced = times_mod(a, b, modulus)
product = a * b;
reduced = mod(product, modulus);
end
