function keyboard(varargin)
% Fails, since nobody is at the keyboard.
error('matparity:input', 'keyboard waits for a person; remove it to run the code unattended');
end
