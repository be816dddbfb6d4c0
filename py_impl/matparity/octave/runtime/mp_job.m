function job = mp_job(new_job)
% The request being served.
persistent kept
if nargin > 0
    mlock();
    kept = new_job;
end
job = kept;
end
