function writematrix(A, file, varargin)
% Writes a matrix as delimited text with 15 digits, or to a spreadsheet.
if nargin < 2
  error('matparity:unsupported', 'writematrix: give a file name; it cannot be taken from the variable''s name');
end
write_grid('writematrix', A, file, varargin);
end
