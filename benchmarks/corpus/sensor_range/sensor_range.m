function [span, floored] = sensor_range(readings, least)
top = max(readings);
bottom = min(readings);
span = top - bottom;
floored = max(readings, least);
end
