function value = fit_options(caller, options, name, default)
% One field of a statset structure. Settings that would change the random draws are refused.
value = default;
if isempty(options)
  return
end
options = statset(options);
if ~isempty(options.Streams) || isequal(options.UseSubstreams, true)
  error('matparity:unsupported', '%s: the options Streams and UseSubstreams are not supported', caller);
elseif ~isempty(options.(name))
  value = options.(name);
end
end
