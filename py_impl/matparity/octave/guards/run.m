function run(script)
[~, name] = fileparts(strrep(script, '\', '/'));
if ~isvarname(name)
    name = ['mp_' hash('md5', name)];
end
evalin('caller', [name ';']);
end
