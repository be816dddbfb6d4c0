function [low, high] = mean_interval(x)
n = numel(x);
centre = mean(x);
spread = var(x);
margin = 1.96 * sqrt(spread / n);
low = centre - margin;
high = centre + margin;
end
