function result = mp_trace(site, value)
% mp_trace(site, value) records a visit; mp_trace(site) is the number of visits so far; mp_trace() hands all over.
% Which visits are kept follows the schedule in harness/trace/log.py.
persistent counts due starts spent clock kept values used
if isempty(clock)
    mlock();
    starts = mp_job().trace_starts;
    [counts, spent] = deal(zeros(size(starts)));
    [due, clock, kept, values, used] = deal(starts, 0, zeros(3, 64), cell(1, 64), 0);
end
if nargin == 2
    clock++;
    counts(site)++;
    if counts(site) < due(site)
        return
    end
    elements = max(sizeof(value) / 8, 1);
    offset = counts(site) - starts(site);
    stride = 2 ^ ceil(log2(max(offset / min(max(1e5 / elements, 1), 1000), 1)));
    due(site) = starts(site) + (floor(offset / stride) + 1) * stride;
    if elements < 100 || (spent(site) < 4e6 && sum(spent) + elements < 3e7)
        spent(site) += elements;
        used++;
        if used > numel(values)
            values{2 * used} = [];
            kept(3, 2 * used) = 0;
        end
        kept(:, used) = [site; counts(site); clock];
        values{used} = value;
    end
elseif nargin == 1
    result = counts(site);
else
    result = {kept(:, 1:used), values(1:used), counts};
    [clock, values] = deal([]);
end
end
