function [winner, margin] = majority_vote(votes)
tally = zeros(1, 5);
for i = 1:numel(votes)
    tally(votes(i)) = tally(votes(i)) + 1;
end
[most, winner] = max(tally);
rest = tally;
rest(winner) = 0;
margin = most - max(rest);
end
