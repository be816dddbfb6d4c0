function draws = mp_stream_draws()
% A row [kind, number of values] for each of the first 1000 calls; kinds 1..5 are rand randn randi randperm randsample.
draws = mp_stream('draws');
end
