function writecell(C, file, varargin)
% Writes a cell of text and scalars as delimited text, or to a spreadsheet.
write_grid('writecell', C, file, varargin);
end
