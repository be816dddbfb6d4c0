function [name, encoding] = mp_plain_text(name)
% Octave reads text only as UTF-8 without a mark. For a file that has a mark or is GBK, the name of such a copy.
% With two outputs, the file's own name and encoding.
encoding = 'utf-8';
if ~isfile(name)
    return
end
file = fopen(name, 'r');
head = fread(file, 2^16, 'char=>char')';
fclose(file);
head = head(1:find(head < 128, 1, 'last'));  % not in the middle of a character
has_mark = strncmp(head, char([239 187 191]), 3);
if any(head == 0) || isempty(head)
    return
elseif ~strcmp(__u8_validate__(head), head)
    encoding = 'gb18030';
elseif ~has_mark
    return
end
if nargout < 2
    text = native2unicode(uint8(fileread(name)(1 + 3 * has_mark:end)), encoding);
    [~, stem, extension] = fileparts(name);
    folder = [mp_job().mirror '/.plain'];
    [~] = mkdir(folder);
    name = [folder '/' stem extension];
    file = fopen(name, 'w');
    fwrite(file, text);
    fclose(file);
end
end
