function ids = grown(ids, subs)
% How many objects a real chart or findobj would give is not known, so an index past the end makes more.
if isscalar(subs) && isnumeric(subs{1})
  for i = numel(ids) + 1:max(subs{1}(:))
    ids(i) = mp_scene('new', struct('type', 'placeholder'));
  end
end
end
