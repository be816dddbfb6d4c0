import math


def normal_tail(z):
    scaled = z / math.sqrt(2)
    tail = math.erfc(scaled) / 2
    density = math.exp(-(z**2) / 2) / math.sqrt(2 * math.pi)
    return tail, density
