function profile = passing_profile(scores, cutoff)
passed = scores(:, 1) >= cutoff;
if any(passed)
    group = scores(passed, :);
    profile = mean(group);
else
    profile = zeros(1, size(scores, 2));
end
end
