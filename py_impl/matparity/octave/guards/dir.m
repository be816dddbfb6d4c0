function listing = dir(pattern)
if nargin == 0
    pattern = '.';
end
warning('off', 'all', 'local');
listing = [mp_forward('dir', mp_files('mirror', pattern)); mp_forward('dir', mp_files('real', pattern))];
if ~isempty(listing)
    [~, first] = unique({listing.name}, 'first');
    listing = listing(first);
end
end
