function varargout = mp_octave_own(name, varargin)
% Calls the .m function of Octave's that a stand-in hides.
% builtin() does not reach .m files, and on Octave 7 a handle finds the stand-in again, so a renamed copy is defined.
alias = ['mp_octave_', name];
if ~exist(alias)
  files = file_in_loadpath([name, '.m'], 'all');
  library = __octave_config_info__('fcnfiledir');
  source = fileread(files{find(strncmp(files, library, numel(library)), 1)});
  eval(regexprep(source, ['(\nfunction [^\n]*?= *)', name, '\>'], ['$1', alias], 'once'));
end
[varargout{1:max(nargout, 1)}] = feval(alias, varargin{:});
end
