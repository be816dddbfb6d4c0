function [found, gap] = prime_sieve(limit)
candidate = true(1, limit);
candidate(1) = false;
p = 2;
while p * p <= limit
    if candidate(p)
        candidate(p * p:p:limit) = false;
    end
    p = p + 1;
end
found = find(candidate);
gap = max(diff(found));
end
