function [w, rmse] = ridge_fit(X, y, penalty)
G = X' * X + penalty * eye(size(X, 2));
w = inv(G) * (X' * y);
residual = y - X * w;
rmse = sqrt(mean(residual.^2));
end
