function [change, moved] = frame_change(before, after, level)
darker = before - after;
lighter = after - before;
change = darker + lighter;
mask = change > level;
moved = sum(mask(:));
end
