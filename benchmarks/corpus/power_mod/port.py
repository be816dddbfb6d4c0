def power_mod(base, exponent, modulus):
    result = 1 % modulus
    square = base % modulus
    while exponent > 0:
        if exponent % 2 == 1:
            result = times_mod(result, square, modulus)
        square = times_mod(square, square, modulus)
        exponent = exponent // 2
    return result


def times_mod(a, b, modulus):
    product = a * b
    reduced = product % modulus
    return reduced
