function [classes, widths] = mp_classes()
% The kinds of packed value, numbered as in octave/codec.py, and the bytes in an element of the first twelve.
classes = {'double', 'single', 'logical', 'char', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', ...
    'int64', 'uint64', 'cell', 'struct', 'function_handle', 'complex', 'sparse', 'opaque'};
widths = [8 4 1 1 1 1 2 2 4 4 8 8];
end
