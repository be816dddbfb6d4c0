function [estimate, radius] = estimate_pi(n)
points = rand(n, 2);
radius = sqrt(points(:, 1).^2 + points(:, 2).^2);
inside = sum(radius <= 1);
estimate = 4 * inside / n;
end
