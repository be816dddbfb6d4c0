function y = rk4_pendulum(theta0, h, steps)
y = [theta0; 0];
for step = 1:steps
    k1 = slope(y);
    k2 = slope(y + h / 2 * k1);
    k3 = slope(y + h / 2 * k2);
    k4 = slope(y + h * k3);
    y = y + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4);
end
end

function dy = slope(state)
pull = -9.81 * sin(state(1));
dy = [state(2); pull - 0.1 * state(2)];
end
