function value = mp_input(request)
% mp_input(values) keeps a script's inputs where `clear all` cannot reach them; mp_input(name) gives one back.
persistent values
if isstruct(request)
    mlock();
    values = request;
else
    value = values.(request);
end
end
