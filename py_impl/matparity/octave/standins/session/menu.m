function choice = menu(heading, varargin)
% Takes the next --answer as the number of the choice.
choice = input([heading ' ']);
end
