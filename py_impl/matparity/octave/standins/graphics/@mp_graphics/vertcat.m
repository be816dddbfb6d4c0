function h = vertcat(varargin)
h = mp_graphics(vertcat(cellfun(@double, varargin, 'UniformOutput', false){:}));
end
