function value = mp_argument(value, name, shape, class_name)
% Convert an argument to the class and size that its `arguments` block declares, or refuse it.
if ~isempty(class_name) && ~isa(value, class_name)
    if ~any(strcmp(class_name, mp_classes())) && ~strcmp(class_name, 'string')
        error('matparity:unsupported', 'argument ''%s'': the class %s is not supported', name, class_name);
    elseif isnumeric(value) || islogical(value) || (ischar(value) && ~strcmp(class_name, 'string'))
        value = cast(value, class_name);
    elseif ~ischar(value)
        error('MATLAB:validation:UnableToConvert', 'argument ''%s'' must be of class %s', name, class_name);
    end
end
fits = @(sizes) numel(sizes) <= numel(shape) && all(isnan(shape) | [sizes, ones(1, numel(shape) - numel(sizes))] == shape);
if isempty(shape) || fits(size(value)) || (strcmp(class_name, 'string') && ischar(value))
    return
elseif isvector(value) && fits(fliplr(size(value)))
    value = value.';
elseif isscalar(value)
    value = repmat(value, max(shape, 1));
elseif isempty(value) && any(isnan(shape))
    value = reshape(value, max(shape, 0));
else
    error('MATLAB:validation:IncompatibleSize', 'argument ''%s'' must have size %s', name, strrep(mat2str(shape), 'NaN', ':'));
end
end
