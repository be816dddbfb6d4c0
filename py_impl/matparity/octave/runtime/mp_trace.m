function result = mp_trace(site, value)
% mp_trace(site, value) notes a visit. Most visits of a long loop end at the first test, so it is kept lean.
% mp_trace(-site) is the number of visits so far; mp_trace(0) hands the record over and starts a new one.
persistent waits
if site > 0 && --waits(site)
    return
elseif site > 0
    waits(site) = mp_trace_record('keep', site, value);
elseif site < 0
    result = mp_trace_record('due', -site) - waits(-site);
else
    mlock();
    result = mp_trace_record('hand over', waits);
    waits = mp_job().trace_starts;
end
end
