function options = mp_named_arguments(pairs, accepted)
% The struct that the name-value declarations of an `arguments` block make of a call's trailing arguments.
if mod(numel(pairs), 2)
    error('MATLAB:TooManyInputs', 'each name-value argument needs a name and a value');
end
options = struct();
for k = 1:2:numel(pairs)
    options.(validatestring(pairs{k}, accepted)) = pairs{k + 1};
end
end
