function [area, running] = trapezoid_area(y, h)
heights = (y(1:end - 1) + y(2:end)) / 2;
strips = h * heights;
running = cumsum(strips);
area = running(end);
end
