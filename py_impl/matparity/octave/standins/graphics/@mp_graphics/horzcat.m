function h = horzcat(varargin)
h = mp_graphics(horzcat(cellfun(@double, varargin, 'UniformOutput', false){:}));
end
