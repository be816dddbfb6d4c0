function [loss, P] = softmax_loss(scores, truth)
m = size(scores, 1);
shifted = scores - max(scores, [], 2);
E = exp(shifted);
P = E ./ sum(E, 2);
chosen = P(sub2ind(size(P), (1:m)', truth));
loss = -mean(log(chosen));
end
