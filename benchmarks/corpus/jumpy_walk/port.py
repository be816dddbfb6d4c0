from matparity import compat


def jumpy_walk(steps, chance):
    position = 0
    for step in range(1, steps + 1):
        move = compat.randn()
        u = compat.rand()
        if u < chance:
            jump = compat.randi(6)
            move = move + jump
        position = position + move
    return position
