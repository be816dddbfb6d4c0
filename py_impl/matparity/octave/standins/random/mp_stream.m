function out = mp_stream(request, n, kind, count)
% The one MT19937 stream behind every random stand-in.
%
%   mp_stream('uniform', n, kind, count)   a column of n uniforms, logged as [kind count] unless kind is 0
%   mp_stream('normal', n)                 a column of n normals, logged as randn
%   mp_stream('start', seeds, k)           reseed with seeds(k) and empty the log
%   mp_stream('seed', seed)                reseed
%   mp_stream('save'), mp_stream('restore', saved), mp_stream('draws')
%
% Values are drawn ahead into a buffer. Octave's generator only fills it, so built-ins that draw cannot move the stream.
% A locked persistent survives `clear all`. The buffer u starts at state `origin`, and its first `used` are spent.
persistent u = [];
persistent used = 0;
persistent logged = 0;
persistent draws = zeros(1000, 2);
persistent zig = [];
persistent source = struct('seed', 0, 'batch', [], 'origin', []);

switch request
  case 'uniform'
    if used + n > numel(u)
      mlock();
      [u, source] = refill(source, used, n);
      used = 0;
      zig = [];
    end
    out = u(used + 1:used + n, :);
    used = used + n;
    if kind && logged < 1000
      logged = logged + 1;
      draws(logged, :) = [kind, count];
    end
  case 'normal'
    if n == 1 && used < numel(u) && ~isempty(zig) && zig.accepted(used + 1)
      used = used + 1;
      out = zig.z(used);
    else
      mlock();
      out = zeros(n, 1);
      done = 0;
      slack = 16;
      while done < n
        % Pieces keep the temporaries in the processor's cache.
        wanted = min(n - done, 30000);
        width = ceil(1.03 * wanted) + slack;
        if used + width > numel(u)
          [u, source] = refill(source, used, width);
          used = 0;
          zig = [];
        end
        if isempty(zig)
          zig = ziggurat_candidates(raw_words(source.origin, 2 * numel(u)), u);
        end
        [values, spent] = ziggurat_values(zig, used + (1:width), wanted);
        out(done + 1:done + numel(values)) = values;
        done = done + numel(values);
        used = used + spent;
        slack = slack + 16;
      end
    end
    if logged < 1000
      logged = logged + 1;
      draws(logged, :) = [2, n];
    end
  case 'start'
    mlock();
    source = struct('seed', n(kind), 'batch', n, 'origin', []);
    u = [];
    used = 0;
    logged = 0;
  case 'draws'
    out = draws(1:logged, :);
  case 'seed'
    mlock();
    source = struct('seed', n, 'batch', n + (0:31), 'origin', []);
    u = [];
    used = 0;
  case 'save'
    state = state_after(source, used);
    out = struct('Type', 'twister', 'Seed', uint32(source.seed), 'State', uint32([state(1:624); 625 - state(625)]));
  case 'restore'
    mlock();
    state = double(n.State(:));
    source = struct('seed', double(n.Seed), 'batch', [], 'origin', [state(1:624); 625 - state(625)]);
    u = [];
    used = 0;
end
end

function [u, source] = refill(source, used, n)
source.origin = state_after(source, used);
u = builtin('rand', max(n, 312 + min(2 * used, 4000)), 1);
end

function state = state_after(source, used)
% Leaves Octave's generator in that state too.
if isempty(source.origin)
  source.origin = [mp_stream_key(source.seed, source.batch); 1];
end
builtin('rand', 'twister', source.origin);
builtin('rand', used, 1);
state = double(builtin('rand', 'twister'));
end
