function values = mp_unpack(bytes)
% The cell column of values that mp_pack, or octave/codec.py, packed.
[classes, widths] = mp_classes();
count = typecast(bytes(1:8), 'double');
values = cell(count, 1);
if count == 0
    return
end
header = typecast(bytes(9:8 + 16 * count), 'double');
kinds = header(1:count);
ranks = header(count + 1:end);
position = 8 + 16 * count;
dimensions = typecast(bytes(position + (1:8 * sum(ranks))), 'double');
position = position + 8 * sum(ranks);
sizes = mat2cell(dimensions(:)', 1, ranks)';
lengths = cellfun(@prod, sizes);

for kind = find(any(kinds == 1:12, 1))
    chosen = kinds == kind;
    width = widths(kind) * sum(lengths(chosen));
    pool = elements_of(bytes(position + 1:position + width), classes{kind});
    position = position + width;
    values(chosen) = cellfun(@reshape, mat2cell(pool(:), lengths(chosen), 1), sizes(chosen), 'UniformOutput', false);
end
if ~exist('OCTAVE_VERSION', 'builtin')
    for k = find(kinds == 4 & lengths > 0 & cellfun(@isrow, values))'
        values{k} = native2unicode(uint8(values{k}), 'UTF-8');
    end
end
if all(kinds <= 12)
    return
end

parts = mp_unpack(bytes(position + 1:end));
used = 0;
for k = find(kinds > 12)'
    switch kinds(k)
        case 13
            values{k} = reshape(parts(used + (1:lengths(k))), sizes{k});
            used = used + lengths(k);
        case 14
            values{k} = reshape(cell2struct(parts{used + 2}, parts{used + 1}, 1), sizes{k});
            used = used + 2;
        case 15
            values{k} = str2func(parts{used + 1});
            used = used + 1;
        case 16
            values{k} = complex(parts{used + 1}, parts{used + 2});
            used = used + 2;
        case 17
            values{k} = sparse(parts{used + 1}, parts{used + 2}, parts{used + 3}, sizes{k}(1), sizes{k}(2));
            used = used + 3;
    end
end
end

function elements = elements_of(bytes, class_name)
if strcmp(class_name, 'char') || strcmp(class_name, 'logical') || isempty(bytes)
    elements = feval(class_name, bytes);
else
    elements = typecast(bytes, class_name);
end
end
