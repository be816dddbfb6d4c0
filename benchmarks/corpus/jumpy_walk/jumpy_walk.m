function position = jumpy_walk(steps, chance)
position = 0;
for step = 1:steps
    move = randn();
    u = rand();
    if u < chance
        jump = randi(6);
        move = move + jump;
    end
    position = position + move;
end
end
