function text = mp_string_plus(left, right)
% MATLAB's + where either side is a string.
[left, right] = deal(string(left), string(right));
if iscell(left) || iscell(right)
  text = strcat(ifelse(iscell(left), left, {left}), ifelse(iscell(right), right, {right}));
else
  text = [left, right];
end
end
