function [hours, minutes, dial] = clock_offset(offset)
hours = fix(offset / 60);
minutes = rem(offset, 60);
dial = mod(hours, 12);
end
