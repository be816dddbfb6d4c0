function value = mp_condition(site, value)
mp_trace(site, value);
end
