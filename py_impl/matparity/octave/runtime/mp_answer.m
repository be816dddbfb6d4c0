function answer = mp_answer(request)
% mp_answer() is the next reply to `input`, as {text} or {text, value}, or {} when none is left.
persistent given
if nargin > 0
    mlock();
    given = 0;
    return
end
answers = mp_job().answers;
given = given + 1;
answer = {};
if given <= numel(answers)
    answer = answers{given};
end
end
