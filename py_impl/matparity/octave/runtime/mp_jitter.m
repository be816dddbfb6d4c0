function value = mp_jitter(value, varargin)
% Round a computed value another way, by up to 2 ULP, and another way for each case of the batch.
% Numbers that are short in binary stay, and equal numbers move alike, so that exact ties remain ties.
if isfloat(value) && isreal(value) && ~issparse(value)
    salt = mod(ftell(mp_job().progress) * 0.6180339887, 1);
    loose = isfinite(value) & mod(value * 1024, 1) ~= 0;
    places = eps(value(loose));
    steps = floor(5 * mod(double(mod(value(loose) ./ places, 8191) + 1) * (1 + salt) * 997, 1)) - 2;
    value(loose) = value(loose) + steps .* places;
end
end
