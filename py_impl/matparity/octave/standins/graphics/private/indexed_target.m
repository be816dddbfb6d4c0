function target = indexed_target()
% The h of `h(i) = plot(...)`, if that is the statement that the user's code is running; otherwise ''.
% MATLAB turns a handle into a number when it is stored in a numeric array. Octave has no hook for that conversion,
% so the handle must be a number before it is returned.
target = '';
frames = dbstack(2);
if numel(frames) < 2 || frames(2).line < 1 || isempty(frames(2).file)
  return
end
source = ostrsplit(fileread(frames(2).file), "\n");
statement = source{min(frames(2).line, end)};
statement(statement > 127) = ' ';
parentheses = '(\((?:[^()]++|(?2))*\))';
found = regexp(statement, ['([A-Za-z][\w.]*)\s*', parentheses, '\s*=\s*', frames(1).name, '\>'], 'tokens', 'once');
if ~isempty(found)
  target = found{1};
end
end
