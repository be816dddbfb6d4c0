function numbers = numbers_in(fields)
% str2double, without its readings of '1,5' as 15 and of the letter i as a number.
numbers = NaN(size(fields));
if isempty(fields)
  return
end
numbers = str2double(fields);
doubtful = find(imag(numbers));
numbers(doubtful(~cellfun(@(field) any(isdigit(field)), fields(doubtful)))) = NaN;
numbers(isnan(numbers) | ~cellfun('isempty', strfind(fields, ','))) = NaN;
end
