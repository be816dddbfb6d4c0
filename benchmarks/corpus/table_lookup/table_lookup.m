function v = table_lookup(y, q)
n = numel(y);
v = zeros(size(q));
for j = 1:numel(q)
    if q(j) <= 1
        v(j) = y(1);
    elseif q(j) >= n
        v(j) = y(n);
    else
        left = floor(q(j));
        share = q(j) - left;
        v(j) = (1 - share) * y(left) + share * y(left + 1);
    end
end
end
