function ids = double(h)
fields = struct(h);
ids = reshape([fields.id], size(fields));
end
