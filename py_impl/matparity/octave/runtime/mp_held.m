function words = mp_held(new_words)
% Arguments on their way to a call in another workspace, so that they never become source text.
persistent kept
if nargin > 0
    kept = new_words;
end
words = kept;
end
