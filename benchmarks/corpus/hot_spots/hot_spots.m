function [where, excess] = hot_spots(field)
level = (max(field(:)) + min(field(:))) / 2;
hot = field >= level;
where = find(hot);
excess = field(where) - level;
end
