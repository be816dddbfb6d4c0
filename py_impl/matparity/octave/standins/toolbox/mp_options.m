function [opts, given] = mp_options(caller, opts, args)
% Name-value pairs laid over the defaults in `opts`. Names may be in any case, and cut short where that is unambiguous.
% `given` lists the full names of those that were passed.
if mod(numel(args), 2) || ~iscellstr(args(1:2:end))
  error('matparity:unsupported', '%s: options must come in name-value pairs', caller);
end
given = args(1:2:end);
if isempty(args)
  return
end
names = fieldnames(opts);
for i = 1:numel(given)
  given{i} = mp_choice(caller, 'option', given{i}, names);
  opts.(given{i}) = args{2 * i};
end
end
