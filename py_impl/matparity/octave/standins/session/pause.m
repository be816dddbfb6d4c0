function state = pause(varargin)
% Returns at once.
if nargout > 0
    state = 'off';
end
end
