function yes = is_legacy_call(first)
yes = ~any(strcmp(first, {'double', 'single', 'like'}));
end
