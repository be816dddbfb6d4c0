function mp_stream_start(seeds, k)
% Make the stream that of rng(seeds(k)) and empty the log. Nothing is computed before the first draw.
mp_stream('start', seeds, k);
end
