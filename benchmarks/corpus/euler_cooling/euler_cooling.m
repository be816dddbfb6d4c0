function [t, T] = euler_cooling(T0, rate, duration)
h = 0.25;
t = 0:h:duration;
T = zeros(size(t));
T(1) = T0;
for i = 2:numel(t)
    loss = rate * (T(i - 1) - 20);
    T(i) = T(i - 1) - h * loss;
end
end
