function open(~)
% For a VideoWriter.
end
