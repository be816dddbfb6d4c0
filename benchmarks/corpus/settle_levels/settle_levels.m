function [level, rounds] = settle_levels(level, target)
rounds = 0;
while level ~= target
    level = level + sign(target - level);
    rounds = rounds + 1;
end
end
