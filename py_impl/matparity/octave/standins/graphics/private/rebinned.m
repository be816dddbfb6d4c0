function h = rebinned(h, changed)
% A histogram's counts after the properties in `changed` were set.
ways_to_bin = {'numbins', 'binwidth', 'binedges', 'binmethod'};
if any(isfield(changed, ways_to_bin))
  h.binning = rmfield(h.binning, intersect(fieldnames(h.binning), ways_to_bin));
end
if isfield(changed, 'binedges') && isfield(h.binning, 'binlimits')
  h.binning = rmfield(h.binning, 'binlimits');
end
for name = [ways_to_bin, {'binlimits'}]
  if isfield(changed, name{1})
    h.binning.(name{1}) = changed.(name{1});
  end
end
if isfield(changed, 'bincounts')
  h.given_counts = changed.bincounts(:)';
end
options = [fieldnames(h.binning), struct2cell(h.binning)]';
[h.bincounts, h.binedges] = histcounts(h.data, options{:});
total = numel(h.data);
if isfield(h, 'given_counts')
  h.bincounts = h.given_counts;
  total = sum(h.bincounts);
end
h.values = mp_normalized_counts(h.bincounts, h.binedges, total, h.normalization);
h.numbins = numel(h.values);
h.binwidth = h.binedges(2) - h.binedges(1);
h.binlimits = h.binedges([1, end]);
end
