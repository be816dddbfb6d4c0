function reply = mp_run_cases(job, prepare, collect)
% Run each column of job.inputs. prepare(k) comes before case k, and collect() after it gives its remarks.
% The reply is {outputs, failures, remarks}, a column for each case; a script's one output is a struct of its variables.
count = size(job.inputs, 2);
outputs = cell(job.nargout, count);
failures = cell(1, count);
remarks = cell(1, count);
entry = job.entry;
for k = 1:count
    inputs = job.inputs(:, k);
    if job.is_stateful
        clear('global');
        clear('functions');
    end
    prepare(k);
    try
        if job.is_script
            mp_input(cell2struct(inputs, job.names, 1));
            outputs{k} = mp_run_script();
        else
            [outputs{:, k}] = feval(entry, inputs{:});
        end
    catch failure
        stack = failure.stack;
        failures{k} = {failure.identifier, failure.message, {stack.file}, [stack.line]};
    end
    remarks{k} = collect();
end
reply = {outputs, failures, remarks};
end
